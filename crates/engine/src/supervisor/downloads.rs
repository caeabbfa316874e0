//! Warning of mail that QMail has given up downloading. QMail itself tells the user nothing.

use super::context::{Context, Message, Task};
use crate::{net::Availability, present, store::Durability};

/// The question to the servers that is under way. Its answer goes into the warnings.
#[derive(Default)]
pub(super) struct FailedDownloads(Option<Task>);

impl FailedDownloads {
    /// Call it when the stored mail has changed. It takes one mailbox at a time.
    pub(super) fn review(&mut self, cx: &mut Context) {
        let mut rows =
            if self.0.is_none() { cx.store.read(|db| db.failed_downloads()).unwrap_or_default() } else { return };
        let is_read = |&address: &_| cx.state.mailbox(address).is_some_and(|mailbox| mailbox.has_been_read);
        let Some(mailbox) = rows.iter().map(|row| row.view.mailbox).find(is_read) else { return };
        rows.retain(|row| row.view.mailbox == mailbox);
        let (ids, servers): (Vec<_>, _) = rows.iter().map(|row| (row.view.id, row.servers)).unzip();
        let asking = Availability::of(cx.dependencies.world.clone(), &cx.state, mailbox, servers);
        self.0 = Some(Task(cx.spawn(async { Message::ServersAsked(ids.into_iter().zip(asking.await).collect()) })));
    }

    pub(super) fn on_servers_asked(&mut self, cx: &mut Context, answers: Vec<(u32, Availability)>) {
        self.0 = None;
        let (state, now) = (&cx.state, cx.now.wall);
        let written = cx.store.write(Durability::Crash, |db| {
            // Some may have been downloaded or binned meanwhile.
            for row in db.failed_downloads()? {
                let answer = answers.iter().find(|(id, _)| *id == row.view.id);
                let Some(((_, servers), guid)) = answer.zip(row.guid) else { continue };
                let warning = present::failed_download(state, &row, servers, now);
                db.set_download_warning(guid, Some(db.add_warning(Some(row.view.mailbox), None, &warning)?))?;
            }
            Ok(())
        });
        // After a failure, the store's own retry leads here again.
        cx.changes.tells |= written.is_ok();
    }
}
