use tellwatch_wire::{Address, RaidaId};

#[test]
fn every_spelling_is_read_and_the_first_is_written() {
    let cases = [
        (&["51.254@bit", "51.254@BIT", "051.254@bit", "51.254.0", "0.51.254.0", " \t51.254@bit\r\n"][..], 0, 13_310),
        (&["254@byte", "254.1"], 1, 254),
        (&["1@kilo", "0.0.1@kilo"], 2, 1),
        (&["1.0@mega", "1.0.3"], 3, 256),
        (&["1.0.254@giga"], 4, 65_790),
        (&["255.255.255@epic", "255.255.255.5"], 5, 0xFF_FFFF),
    ];
    for (spellings, denomination, serial) in cases {
        let address = Address { denomination, serial };
        assert_eq!(address.to_string(), spellings[0]);
        for spelling in spellings {
            assert_eq!(spelling.parse().ok(), Some(address), "{spelling:?}");
        }
    }
}

#[test]
fn anything_else_is_refused_by_name() {
    let published = ["51", "0@bit", "51.254.6", "51.254.bit", "51..254@bit", "1.2.3.4@bit", "256.1.1.0", "51.254@"];
    let others =
        ["", "@bit", ".0", "+51@bit", "51.+0", "-1@bit", "51 @bit", "51@0", "51@bit@bit", "0.0.0.1.0", "1.255"];
    for typed in published.into_iter().chain(others) {
        let message = typed.parse::<Address>().unwrap_err().to_string();
        assert!(message.starts_with(&format!("{typed:?} is not a QMail address")), "{message}");
    }
}

#[test]
fn a_long_paste_is_not_quoted_in_full() {
    assert_eq!("é".repeat(5000).parse::<Address>().unwrap_err().to_string().matches('é').count(), 60);
}

#[test]
fn a_coin_that_is_no_mailbox_is_shown_by_its_numbers() {
    let cases = [(-1, 5, "coin -1/5"), (6, 5, "coin 6/5"), (0, 0, "coin 0/0"), (0, 1 << 24, "coin 0/16777216")];
    for (denomination, serial, shown) in cases {
        let coin = Address { denomination, serial };
        assert_eq!((coin.to_string().as_str(), coin.is_mailbox()), (shown, false));
    }
}

#[test]
fn stored_values_are_checked_when_read() {
    let address = Address { denomination: 0, serial: 13_310 };
    assert_eq!(serde_json::to_string(&address).unwrap(), r#""51.254@bit""#);
    assert_eq!(serde_json::from_str(r#""51.254.0""#).ok(), Some(address));
    assert!(serde_json::from_str::<Address>(r#""51""#).is_err());
    assert_eq!(serde_json::from_str::<RaidaId>("24").unwrap().to_string(), "RAIDA 24");
    assert!(serde_json::from_str::<RaidaId>("25").is_err());
}
