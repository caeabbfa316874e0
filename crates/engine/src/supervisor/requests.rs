//! Carrying out what the panel, the menu, a notification and the command line ask.

use std::{path::PathBuf, rc::Rc};

use serde::Serialize;
use serde_json::{Value, json};
use tellwatch_wire::Address;
use tellwatch_words::text;
use tokio::{sync::oneshot, task::spawn_blocking};

use super::{Message, Supervisor};
use crate::{
    delivery::Desktop,
    edit::{self, Addition},
    error::{Error, Result, error},
    home::Home,
    lookup::{self, Opened},
    model::Station,
    present::{self, Words},
    qmail::wallet,
    store::{Db, Fact, Survives},
    view::{Adopted, MailPage, MailQuery, Request},
    watcher::Input,
};

const MOST_TELLS: u32 = 200;

type Reply = oneshot::Sender<Result<Value>>;

/// Work that blocks. It runs on another thread.
type Work = Box<dyn FnOnce(&Home) -> Result<FollowUp> + Send>;

/// What is left to do once the work has been done.
enum FollowUp {
    Answer(Value),
    /// Answer once the changed files are in force.
    Reload(Value),
    /// The same, and forget this mailbox's mail.
    Forget(Address),
    Opened(Opened),
}

pub(crate) struct Finished(Result<FollowUp>, Reply);

enum Handled {
    Now(Value),
    Later(Work),
    /// The answer is whether this notification could be shown.
    OnceShown(Words),
}

fn looking_up<T: Serialize>(work: impl FnOnce(&Home) -> Result<T> + Send + 'static) -> Handled {
    Handled::Later(Box::new(|home| Ok(FollowUp::Answer(json!(work(home)?)))))
}

fn editing<T: Serialize>(work: impl FnOnce(&Home) -> Result<T> + Send + 'static) -> Handled {
    Handled::Later(Box::new(|home| Ok(FollowUp::Reload(json!(work(home)?)))))
}

fn is_short_list_of_unseen(query: &MailQuery) -> bool {
    query.unseen && query.search.is_none() && query.limit.is_some_and(|limit| limit <= MOST_TELLS)
}

fn adopt(home: &Home, path: String, address: Option<String>, replaces: bool) -> Result<Adopted> {
    let address = address.as_deref().map(edit::parse_address).transpose()?;
    let added = edit::add(home, Addition { path: Some(path.into()), address, ..Addition::default() }, replaces)?;
    Ok(Adopted { address: added.address, kept: added.kept })
}

impl Supervisor {
    pub(super) fn on_request(&mut self, request: Request, reply: Reply) {
        match self.take_up(request) {
            Err(error) => drop(reply.send(Err(error))),
            Ok(Handled::Now(answer)) => drop(reply.send(Ok(answer))),
            Ok(Handled::OnceShown(words)) => self.tell(words, Some(reply)),
            Ok(Handled::Later(work)) => {
                let home = self.parts.home.clone();
                let working = spawn_blocking(move || work(&home));
                self.spawn(async {
                    let follow_up = working
                        .await
                        .unwrap_or_else(|cause| Err(error!("error-unfinished", cause = cause.to_string())));
                    Message::Finished(Finished(follow_up, reply))
                });
            }
        }
    }

    fn take_up(&mut self, request: Request) -> Result<Handled> {
        let is_demo = self.state.is_demo;
        Ok(match request {
            Request::Find { path } => looking_up(|_| wallet::find(path.map(PathBuf::from).as_deref())),
            Request::Mail { query } if is_short_list_of_unseen(&query) => {
                Handled::Now(json!(self.unseen_mail(&query)?))
            }
            Request::Mail { query } => looking_up(move |home| lookup::mail(home, &query)),
            Request::Trace { guid } => looking_up(move |home| lookup::trace(home, &guid, is_demo)),
            Request::Network => looking_up(move |home| lookup::network(home, is_demo)),
            Request::OpenQmail { mailbox } => {
                Handled::Later(Box::new(move |home| lookup::open_qmail(home, mailbox).map(FollowUp::Opened)))
            }
            Request::Add { path, address } => editing(|home| match adopt(home, path, address, false)? {
                Adopted { kept: Some(why), .. } => Err(Error(why)),
                Adopted { address, .. } => Ok(address),
            }),
            Request::Adopt { path, address, replace } => editing(move |home| adopt(home, path, address, replace)),
            Request::Edit { .. }
            | Request::Change { .. }
            | Request::Remove { .. }
            | Request::Mute { .. }
            | Request::SetLanguage { .. }
            | Request::SetPreferences { .. } => Handled::Later(Box::new(|home| {
                let forgotten = edit::forgotten_by(&request);
                edit::apply(home, request).map(|()| forgotten.map_or(FollowUp::Reload(Value::Null), FollowUp::Forget))
            })),
            Request::TestNotification => {
                Handled::OnceShown(Words { title: text!("test-title"), body: text!("test-body") })
            }
            at_once => Handled::Now(self.answer(at_once)?),
        })
    }

    /// For the requests that neither wait nor block.
    fn answer(&mut self, request: Request) -> Result<Value> {
        match request {
            Request::Snapshot => return Ok(json!(self.snapshot())),
            Request::Report => return Ok(self.report().into()),
            Request::Tells { before_id, limit } => {
                let rows = self.store.read(|db| db.tells_before(before_id, limit.min(MOST_TELLS)))?;
                return Ok(rows
                    .iter()
                    .map(|row| json!(present::tell_view(row, self.state.contact(row.view.mailbox, row.sender))))
                    .collect());
            }
            Request::History { mailbox, raida } => {
                self.flush_history();
                let (spans, round_trips) =
                    self.store.read(|db| db.history(Station { mailbox, raida }, self.now.wall))?;
                return Ok(json!(present::history(&spans, round_trips)));
            }
            Request::CheckNow => {
                self.doubt_the_roll_call();
                self.send_to_all(|| Input::CheckNow);
                self.read_everything_again();
            }
            Request::MarkSeen { id } => self.change_tells(|db| db.mark_seen(id..=id))?,
            Request::MarkAllSeen { through_id } => self.change_tells(|db| db.mark_seen(0..=through_id))?,
            Request::MarkAlertSeen { alert } => self.change_tells(|db| db.mark_alert_seen(alert))?,
            Request::Dismiss { id } => self.change_tells(|db| db.dismiss_warning(id))?,
            Request::Snooze { until } => {
                // It takes effect even if it cannot be stored.
                (self.state.snoozed_until, self.changes.states) = (until, true);
                self.store.write(Survives::Crash, |db| db.set_fact(&Fact::SnoozedUntil, &until))?;
            }
            Request::Reload => self.reload()?,
            Request::Copy { text } => {
                self.desktop()?.copy(text).map_err(|cause| error!("error-not-copied", cause = cause))?
            }
            Request::CopyReport => {
                self.desktop()?.copy(self.report()).map_err(|cause| error!("error-report-not-copied", cause = cause))?
            }
            Request::OpenPanel => self.desktop()?.open_panel(),
            Request::Quit => self.stop(Ok(())),
            _ => {}
        }
        Ok(Value::Null)
    }

    /// The menu asks after every change. Unseen mail is followed in QMail's database, so that need not be searched.
    fn unseen_mail(&mut self, query: &MailQuery) -> Result<MailPage> {
        let (rows, total) = self.store.read(|db| db.find_tells(query, |_| Ok(true)))?;
        Ok(MailPage { mail: rows.iter().map(|row| present::mail_view(&self.state, row)).collect(), total })
    }

    pub(super) fn on_finished(&mut self, Finished(follow_up, reply): Finished) {
        let mut is_self_evident = true;
        let answer = follow_up.and_then(|follow_up| match follow_up {
            FollowUp::Answer(answer) => Ok(answer),
            FollowUp::Reload(answer) => self.reload().map(|()| answer),
            FollowUp::Forget(mailbox) => {
                self.reload().and_then(|()| self.change_tells(|db| db.forget_mailbox(mailbox))).map(|()| Value::Null)
            }
            FollowUp::Opened(opened) => {
                if let Opened::AlreadyOpen(processes) = &opened {
                    is_self_evident =
                        self.parts.desktop.as_ref().is_some_and(|desktop| desktop.raise_window(processes));
                }
                Ok(opened.words().into())
            }
        });
        // The menu and a notification's buttons wait for no answer, so what the user must know is notified.
        match reply.send(answer) {
            Err(Err(error)) => self.tell(Words { title: text!("request-failed"), body: error.0 }, None),
            Err(Ok(Value::String(title))) if !is_self_evident => self.tell(Words { title, body: String::new() }, None),
            _ => {}
        }
    }

    fn tell(&mut self, words: Words, reply: Option<Reply>) {
        let alert = self.delivery.notifier.passing_alert(&self.state, words);
        let shown = self.desktop().map(|desktop| self.watch_service(desktop.alert(alert)));
        tokio::task::spawn_local(async {
            let outcome = async { shown?.await.map_err(|finding| Error(finding.words.to_string())) }.await;
            reply.map(|reply| reply.send(outcome.map(|()| Value::Null)))
        });
    }

    fn desktop(&self) -> Result<Rc<dyn Desktop>> {
        self.parts.desktop.clone().ok_or_else(|| error!("error-watch-is-running"))
    }

    fn report(&mut self) -> String {
        self.flush_history();
        let snapshot = self.snapshot();
        lookup::report::write(&self.parts.home, Some((&self.state, &snapshot)))
    }

    fn change_tells(&mut self, change: impl FnOnce(Db) -> rusqlite::Result<()>) -> Result<()> {
        self.store.write(Survives::Crash, change)?;
        self.changes.tells = true;
        Ok(())
    }
}
