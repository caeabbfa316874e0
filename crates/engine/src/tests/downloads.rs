//! Mail that QMail has given up downloading.

use tellwatch_sim::{Kind, Mail, Upload};

use super::rig::*;
use crate::view::{Claim, Dismiss, Icon};

fn with_abandoned_mail(down: &[usize]) -> Rig {
    let mut rig = Rig::proved(&[Kind::Retaining; 2]);
    rig.qmail.add_contact(Mail::numbered(1).sender, "Ada", "Byron");
    rig.qmail.receive_upload(&Mail::numbered(1), &Upload::to(&[0, 1, 13], Some(20)));
    down.iter().for_each(|&raida| rig.world.others[raida].set_path(Path::Refused));
    rig.pass(16 * MINUTE).mark_all_seen().user.alerts.take();
    rig.qmail.give_up_download(&Mail::numbered(1));
    rig.pass(MINUTE);
    rig
}

#[test]
fn the_warning_names_the_mail_and_its_silent_servers_and_marks_the_icon() {
    for (down, servers) in
        [(&[][..], "The servers that store it answered at"), (&[1, 20], "RAIDA 1 and 20 did not answer")]
    {
        let rig = with_abandoned_mail(down);
        assert_eq!(rig.titles(), ["Not downloaded: a mail from Ada Byron"]);
        let body = rig.bodies().remove(0);
        assert!(["Ada Byron · 1.2@byte", servers, "send it again"].iter().all(|words| body.contains(words)), "{body}");
        let verdict = rig.snapshot().verdict;
        assert_eq!((verdict.claim, verdict.icon, verdict.needs_action), (Claim::NoMailSeen, Icon::NeedsAction, true));
        assert!(rig.mail()[0].download_failed && rig.notices() == ["download_failed"]);
    }
}

#[test]
fn it_is_raised_once_and_stays_away_after_it_is_dismissed() {
    let mut rig = with_abandoned_mail(&[]);
    assert_eq!(rig.crash().start().pass(HOUR).notices(), ["download_failed"]);
    rig.ask(Dismiss { ids: None }).quit().start().pass(HOUR);
    assert_eq!((rig.notices(), rig.titles().len(), rig.snapshot().verdict.icon), (vec![], 1, Icon::Quiet));
}

#[test]
fn it_ends_if_the_mail_is_downloaded_or_binned_after_all() {
    let ends: [fn(&Qmail, &Mail); 2] = [|qmail, mail| qmail.download(mail, "At last"), |qmail, mail| qmail.bin(mail)];
    for end in ends {
        let mut rig = with_abandoned_mail(&[]);
        end(&rig.qmail, &Mail::numbered(1));
        assert!(rig.pass(5).notices().is_empty());
    }
}

#[test]
fn earlier_mail_that_was_given_up_on_before_is_marked_and_raises_nothing() {
    let mut rig = Rig::new(&[Kind::MODERN]);
    rig.qmail.receive(&Mail::numbered(1));
    rig.qmail.give_up_download(&Mail::numbered(1));
    assert!(rig.pass(DAY).start().pass(HOUR).titles().is_empty() && rig.mail()[0].download_failed);
}
