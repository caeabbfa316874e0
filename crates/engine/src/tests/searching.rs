//! Search takes what people type.

use tellwatch_sim::{Coin, Kind, Mail};

use super::rig::*;
use crate::view::{ListMail, MailQuery, MarkNew, NameSender};

fn list(rig: &mut Rig, query: MailQuery) -> (Vec<u32>, u32) {
    let page = rig.answer(ListMail { query }).unwrap();
    (page.mail.iter().map(|mail| number_of(&mail.tell)).collect(), page.total)
}

#[test]
fn names_phrases_addresses_and_ids_are_found_however_they_are_typed() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.qmail.add_contact(Coin::new(1, 1), "Mary", "Shelley");
    for (number, subject) in (1..).zip(["The Café menu", "Menu of the cafe", "Ada’s 100% (final)"]) {
        let mail = Mail { sender: Coin::new(1, number), ..Mail::numbered(number) };
        rig.pass(MINUTE).qmail.receive(&mail);
        rig.qmail.download(&mail, subject);
    }
    rig.pass(MINUTE).ask(NameSender { sender: "2@byte".into(), name: "Zoë".into() });
    let id = hex::encode_upper(Mail::numbered(2).guid);
    let with_dashes = format!("{{{}-{}}}", &id[..8], &id[8..]);
    let cases: [(&str, &[u32]); 14] = [
        ("shelley, mary", &[1]),
        ("Shelley,Mary.", &[1]),
        ("cafe menu", &[2, 1]),
        ("\"cafe menu\"", &[1]),
        ("“CAFÉ  MENU” mary", &[1]),
        ("\"cafe menu", &[1]),
        ("zoe menu", &[2]),
        ("<3@byte>", &[3]),
        ("ada's (final)", &[3]),
        ("%", &[3]),
        ("' OR 1=1 --", &[]),
        ("mary zoe", &[]),
        (&id, &[2]),
        (&with_dashes, &[2]),
    ];
    for (typed, found) in cases {
        assert_eq!(
            list(&mut rig, MailQuery { search: Some(typed.into()), ..MailQuery::default() }).0,
            found,
            "{typed}"
        );
    }
}

#[test]
fn every_page_is_a_part_of_the_whole_list_with_the_whole_count() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    (1..=6).for_each(|number| _ = rig.send([number]).pass(MINUTE));
    rig.mark_all_seen().ask(MarkNew { ids: vec![2, 4] });
    for (new_first, whole) in [(false, [6, 5, 4, 3, 2, 1]), (true, [4, 2, 6, 5, 3, 1])] {
        for (offset, limit) in (0..8).flat_map(|offset| (0..8).map(move |limit| (offset, limit))) {
            let expected = Vec::from_iter(whole.into_iter().skip(offset as usize).take(limit as usize));
            let query = MailQuery { new_first, offset, limit: Some(limit), ..MailQuery::default() };
            assert_eq!(list(&mut rig, query), (expected, 6), "{limit} from {offset}");
        }
    }
}
