use tellwatch_wire::{Address, Command, Credentials, Cursor, RaidaId, Request, SenderTime};

use crate::support::{AN, CHALLENGE, EMPTY_PEEK, NONCE, array, bytes, credentials, crypt, entropy};

#[test]
fn each_mailbox_command_has_its_layout() {
    let mailbox = Address { denomination: -2, serial: 0x0A0B_0C0D };
    let credentials = Credentials { mailbox, device_id: 0xC8, ..credentials() };
    let wait = Command::Wait { cursor: Cursor(array("0e01 6a000000 0002")), hold_seconds: 600, max_records: 100 };
    let cases = [
        (Command::Status, "16 01", "0032", ""),
        (wait, "16 02", "003e", "0e016a0000000002 0258 64 00"),
        (Command::Ping { since: SenderTime(0x6A01_0203) }, "06 48", "0036", "6a010203"),
        (Command::Peek { since: SenderTime(0x6A01_0203) }, "06 49", "0036", "6a010203"),
        (EMPTY_PEEK, "06 49", "0036", "ffffffff"),
    ];
    for (command, code, size, arguments) in cases {
        let header = bytes(&format!("01 00 0e 00 {code} 0006 0100000000000001 01 fe 0a0b0c0d {size} {NONCE}"));
        let body = bytes(&format!("{CHALLENGE} 00*8 0006 fe 0a0b0c0d c8 {AN} {arguments}"));
        let request = Request::new(RaidaId::SECOND_BEACON, &credentials, command, entropy());
        assert_eq!(request.bytes(), [header, crypt(0, &body), bytes("3e3e")].concat(), "{command:?}");
    }
}

#[test]
fn a_keyless_echo_is_plain_and_names_no_coin() {
    let expected = format!("01 00 0b 00 00 00 0006 0100000000000001 00 00 00000000 0012 {NONCE} {CHALLENGE} 3e3e");
    assert_eq!(Request::keyless_echo(RaidaId::FIRST_BEACON, entropy()).bytes(), bytes(&expected));
}
