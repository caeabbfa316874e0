//! Notifications about beacons that are down, or back.

use super::{Message, listed, summary};
use crate::{
    hub::{Watched, is_our_network},
    view::Coverage,
};

/// `named` where there are other mailboxes to tell these from.
pub(crate) fn outage(mailboxes: &[&Watched], named: bool) -> Message {
    let is_blind = mailboxes.iter().all(|mailbox| mailbox.coverage() == Coverage::None);
    let title = if is_blind { "Can't check for mail" } else { "Some mail may go unnoticed" };
    let body = if is_our_network(mailboxes.iter().flat_map(|mailbox| &mailbox.posts)) {
        super::PROBABLY_OUR_NETWORK.to_owned()
    } else {
        let down = mailboxes.iter().flat_map(|mailbox| {
            let posts = mailbox.posts.iter().filter(|post| post.health.trouble.is_some());
            posts.map(|post| format!("{} {}", post.raida, summary(mailbox, post)))
        });
        format!("{}.", listed(down))
    };
    (title.into(), body + &whose(mailboxes, named))
}

pub(crate) fn recovery(mailboxes: &[&Watched], named: bool) -> Message {
    let is_full = mailboxes.iter().all(|mailbox| mailbox.coverage() == Coverage::Full);
    let title = if is_full { "Watching for mail again" } else { "The beacons are back" };
    (title.into(), format!("Every beacon answers again.{}", whose(mailboxes, named)))
}

fn whose(mailboxes: &[&Watched], named: bool) -> String {
    if named { format!("\nFor {}", listed(mailboxes.iter().map(|mailbox| mailbox.title()))) } else { String::new() }
}
