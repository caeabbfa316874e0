//! Turning what was committed into events. The database is the queue, so a crash repeats one page at most.

use std::time::Duration;

use crate::{
    hook::Hook,
    hub::Hub,
    store::{Db, Survives, TellRow},
    view::Event,
};

const STORE_RETRY: Duration = Duration::from_secs(2);

/// Ends when `deliver` fails. `is_all_the_telling` where no desktop will notify of the same things.
pub(crate) async fn announce<E>(
    hub: &Hub,
    hook: &Hook,
    is_all_the_telling: bool,
    mut deliver: impl AsyncFnMut(Vec<Event>) -> Result<(), E>,
) -> E {
    loop {
        let owed = hub.read(|db| Ok((db.tells_to_announce()?, db.warnings()?)));
        let is_readable = owed.is_ok();
        let (rows, mut warnings) = owed.unwrap_or_default();
        warnings.retain(|stored| stored.to_announce);
        let ids = rows.first().zip(rows.last()).map(|(first, last)| (first.view.id, last.view.id));

        let mut events = hub.take_events();
        let mail = mail_events(hub, hook, rows);
        events.extend(mail.into_iter().chain(warnings.iter().map(|stored| Event::Warning(stored.warning.clone()))));
        if events.is_empty() {
            tokio::select! {
                biased;
                () = hub.wake.announcer.notified() => {}
                () = tokio::time::sleep(STORE_RETRY), if !is_readable => {}
            }
        } else if let Err(failure) = deliver(events).await {
            return failure;
        }

        let mark = |db: Db| {
            ids.iter().try_for_each(|&(first, last)| db.mark_announced(first, last, is_all_the_telling))?;
            warnings.iter().try_for_each(|stored| db.mark_warning_announced(stored.id, is_all_the_telling))
        };
        // Until the marks are written, reading on would repeat the page.
        while (ids.is_some() || !warnings.is_empty())
            && hub.write(Survives::Crash, mark).is_err_and(|fault| fault.can_pass())
        {
            let changes = hub.take_events();
            if !changes.is_empty()
                && let Err(failure) = deliver(changes).await
            {
                return failure;
            }
            tokio::time::sleep(STORE_RETRY).await;
        }
    }
}

fn mail_events(hub: &Hub, hook: &Hook, rows: Vec<TellRow>) -> Vec<Event> {
    let mut events = Vec::new();
    for row in rows {
        let counted = row.retained.zip(row.view.raida);
        let tell = hub.tell_view(row);
        if tell.unseen {
            hook.run_for(hub, &tell);
        }
        match counted {
            // One event stands for all that a Status counted.
            Some(_) if !events.is_empty() => {}
            Some((retained, raida)) => events.push(Event::Count { mailbox: tell.mailbox, raida, retained }),
            None => events.push(Event::Tell(tell)),
        }
    }
    events
}
