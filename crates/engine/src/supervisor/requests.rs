//! Carrying out what the panel, the menu, a notification and the command line ask.

use std::{path::PathBuf, rc::Rc};

use serde::Serialize;
use serde_json::{Value, json};
use tellwatch_wire::Address;
use tellwatch_words::text;
use tokio::{
    sync::oneshot,
    task::{spawn_blocking, spawn_local},
};

use super::{Message, Supervisor};
use crate::{
    delivery::Desktop,
    edit::{self, Addition, Edit},
    error::{Error, Result, error},
    home::Home,
    lookup::{self, Opened},
    model::{Fault, Pending, Station},
    present::{self, Words},
    qmail::wallet,
    store::{Db, Fact, Survives, TellRow},
    view::{Adopted, MailPage, MailQuery, Network, Request},
    watcher::Input,
};

const MOST_TELLS: u32 = 200;

pub(super) type Reply = oneshot::Sender<Result<Value>>;

/// Work that blocks. It runs on another thread.
type Work = Box<dyn FnOnce(&Home) -> Result<FollowUp> + Send>;

/// What is left to do once the work has been done.
enum FollowUp {
    Answer(Value),
    /// Answer once the changed files are in force, and the mail of this mailbox is forgotten.
    Reload(Value, Option<Address>),
    Opened(Opened),
    /// Put this report on the clipboard.
    CopyReport(String),
    PushesTested(lookup::push::Tested),
    MarkSeen(Vec<u32>),
    MarkNew(Vec<TellRow>),
    RollCalled(Network, Option<Fault>),
}

pub(super) struct AwaitingReload {
    answer: Value,
    forgotten: Option<Address>,
    reply: Reply,
}

pub(crate) struct Finished(Result<FollowUp>, Reply);

enum Handled {
    Now(Value),
    Later(Work),
    /// The answer is whether the desktop did it.
    OnDesktop(Pending<Result<()>>),
    /// The answer comes once the beacons have been asked.
    Inquiry,
}

fn later(work: impl FnOnce(&Home) -> Result<FollowUp> + Send + 'static) -> Handled {
    Handled::Later(Box::new(work))
}

fn looking_up<T: Serialize>(work: impl FnOnce(&Home) -> Result<T> + Send + 'static) -> Handled {
    later(|home| Ok(FollowUp::Answer(json!(work(home)?))))
}

fn editing<T: Serialize>(work: impl FnOnce(&Home) -> Result<T> + Send + 'static) -> Handled {
    later(|home| Ok(FollowUp::Reload(json!(work(home)?), None)))
}

fn is_short_list_of_unseen(query: &MailQuery) -> bool {
    query.unseen && query.search.is_none() && query.limit.is_some_and(|limit| limit <= MOST_TELLS)
}

fn addition(path: String, address: Option<String>) -> Result<Addition> {
    let address = address.as_deref().map(edit::parse_address).transpose()?;
    Ok(Addition { path: Some(path.into()), address, ..Addition::default() })
}

fn adopt(home: &Home, addition: Addition, replaces: bool) -> Result<Adopted> {
    let added = edit::add(home, addition, replaces)?;
    Ok(Adopted { address: added.address, kept: added.kept })
}

fn answer_when_done(outcome: Pending<Result<()>>, reply: Reply) {
    spawn_local(async { reply.send(outcome.await.map(|()| Value::Null)) });
}

impl Supervisor {
    pub(super) fn on_request(&mut self, request: Request, reply: Reply) {
        match self.take_up(request) {
            Err(error) => drop(reply.send(Err(error))),
            Ok(Handled::Now(answer)) => drop(reply.send(Ok(answer))),
            Ok(Handled::OnDesktop(outcome)) => answer_when_done(outcome, reply),
            Ok(Handled::Inquiry) => self.inquire(reply),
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
        let (is_demo, now) = (self.state.is_demo, self.now.wall);
        Ok(match request {
            Request::Find { path } => looking_up(|_| wallet::find(path.map(PathBuf::from).as_deref())),
            Request::Mail { query } if is_short_list_of_unseen(&query) => {
                Handled::Now(json!(self.unseen_mail(&query)?))
            }
            Request::Mail { query } => looking_up(move |home| lookup::mail(home, &query)),
            Request::Trace { guid } => looking_up(move |home| lookup::trace_guid(home, &guid, is_demo)),
            Request::TraceMail { id } => looking_up(move |home| lookup::trace_id(home, id, is_demo)),
            Request::MarkFoundSeen { query, through_id } => later(move |home| {
                let ids = lookup::unseen_ids(home, query)?;
                Ok(FollowUp::MarkSeen(ids.into_iter().filter(|&id| id <= through_id).collect()))
            }),
            Request::MarkNew { ids } => later(move |home| lookup::rows(home, &ids).map(FollowUp::MarkNew)),
            Request::Missing => Handled::Inquiry,
            Request::Network => later(move |home| {
                lookup::network(home, is_demo).map(|(network, blame)| FollowUp::RollCalled(network, blame))
            }),
            Request::OpenQmail { mailbox } => {
                later(move |home| lookup::open_qmail(home, mailbox, "error-no-qmail-program").map(FollowUp::Opened))
            }
            Request::Add { path, address } => editing(|home| match adopt(home, addition(path, address)?, false)? {
                Adopted { kept: Some(why), .. } => Err(Error(why)),
                Adopted { address, .. } => Ok(address),
            }),
            Request::Adopt { path, address, replace } => {
                editing(move |home| adopt(home, addition(path, address)?, replace))
            }
            Request::Draft { path, address } => {
                looking_up(move |home| edit::draft(home, addition(path, address)?, is_demo))
            }
            Request::SetUp { path, address, replace, name } => editing(move |home| {
                let edit = Edit { name, ..Edit::default() };
                adopt(home, Addition { edit, ..addition(path, Some(address))? }, replace)
            }),
            Request::Edit { .. }
            | Request::Change { .. }
            | Request::Remove { .. }
            | Request::Mute { .. }
            | Request::Ignore { .. }
            | Request::SetLanguage { .. }
            | Request::SetPreferences { .. } => later(move |home| {
                let forgotten = edit::forgotten_by(&request);
                edit::apply(home, request, now).map(|()| FollowUp::Reload(Value::Null, forgotten))
            }),
            Request::Push => looking_up(lookup::push::view),
            Request::SetPush { change } => editing(move |home| edit::set_push(home, change, is_demo)),
            Request::TestPush => later(move |home| lookup::push::test(home, is_demo).map(FollowUp::PushesTested)),
            Request::Reload => editing(|_| Ok(())),
            Request::TestNotification => {
                Handled::OnDesktop(self.tell(Words { title: text!("test-title"), body: text!("test-body") })?)
            }
            Request::Copy { text } => Handled::OnDesktop(self.copy(text, "error-not-copied")?),
            Request::Report | Request::CopyReport => {
                self.flush_history();
                let running = lookup::report::Running::new(self.snapshot(), &self.state);
                later(move |home| {
                    let report = lookup::report::write(home, Some(&running));
                    Ok(if request == Request::Report {
                        FollowUp::Answer(report.into())
                    } else {
                        FollowUp::CopyReport(report)
                    })
                })
            }
            at_once => Handled::Now(self.answer(at_once)?),
        })
    }

    /// For the requests that neither wait nor block.
    fn answer(&mut self, request: Request) -> Result<Value> {
        match request {
            Request::Snapshot => return Ok(json!(self.snapshot())),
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
            Request::CheckNow => self.check_now(),
            Request::MarkSeen { id } => self.change_tells(|db| db.mark_seen(id..=id))?,
            Request::MarkAllSeen { through_id } => self.change_tells(|db| db.mark_seen(0..=through_id))?,
            Request::MarkAlertSeen { alert } => self.change_tells(|db| db.mark_alert_seen(alert))?,
            Request::Dismiss { id } => self.change_tells(|db| db.dismiss_warning(id))?,
            Request::Snooze { until } => {
                // It takes effect even if it cannot be stored.
                self.state.snoozed_until = until;
                self.changes.states = true;
                self.store.write(Survives::Crash, |db| db.set_fact(&Fact::SnoozedUntil, &until))?;
            }
            Request::OpenPanel => self.desktop()?.open_panel(),
            Request::Quit => self.stop(Ok(())),
            _ => {}
        }
        Ok(Value::Null)
    }

    pub(super) fn check_now(&mut self) {
        self.doubt_the_roll_call();
        self.send_to_all(|| Input::CheckNow);
        self.read_everything_again();
    }

    /// The menu asks after every change. Unseen mail is followed in QMail's database, so that need not be searched.
    fn unseen_mail(&mut self, query: &MailQuery) -> Result<MailPage> {
        let (ids, total) = self.store.read(|db| db.find_ids(query, |_| Ok(true)))?;
        let rows = self.store.read(|db| db.tells(&ids))?;
        Ok(MailPage { mail: rows.iter().map(|row| present::mail_view(&self.state, row)).collect(), total })
    }

    pub(super) fn on_finished(&mut self, Finished(follow_up, reply): Finished) {
        match follow_up {
            Err(error) => self.reply(reply, Err(error)),
            Ok(FollowUp::Answer(answer)) => self.reply(reply, Ok(answer)),
            Ok(FollowUp::Reload(answer, forgotten)) => {
                self.own_files.read_for(AwaitingReload { answer, forgotten, reply }, self.now.instant)
            }
            Ok(FollowUp::CopyReport(report)) => match self.copy(report, "error-report-not-copied") {
                Ok(copying) => answer_when_done(copying, reply),
                Err(error) => self.reply(reply, Err(error)),
            },
            Ok(FollowUp::PushesTested(tested)) => {
                let answer = tested.outcome().map(|()| Value::Null);
                self.on_pushes_tested(tested);
                self.reply(reply, answer);
            }
            Ok(FollowUp::MarkSeen(ids)) => {
                let marked = self.change_tells(|db| ids.iter().try_for_each(|&id| db.mark_seen(id..=id)));
                self.reply(reply, marked.map(|()| json!(ids)));
            }
            Ok(FollowUp::MarkNew(rows)) => {
                let marked = self.change_tells(|db| rows.iter().try_for_each(|row| db.mark_new(row)));
                self.reply(reply, marked.map(|()| Value::Null));
            }
            Ok(FollowUp::RollCalled(network, blame)) => {
                self.on_network_shown(&network, blame);
                self.reply(reply, Ok(json!(network)));
            }
            Ok(FollowUp::Opened(opened)) => {
                let is_in_view = match &opened {
                    Opened::AlreadyOpen(processes) => {
                        self.desktop().is_ok_and(|desktop| desktop.raise_window(processes))
                    }
                    Opened::Started(_) => true,
                };
                if reply.send(Ok(opened.words().into())).is_err() && !is_in_view {
                    self.tell_if_possible(Words { title: opened.words(), body: String::new() });
                }
            }
        }
    }

    pub(super) fn on_reloaded(&mut self, request: AwaitingReload, outcome: Result<()>) {
        let AwaitingReload { answer, forgotten, reply } = request;
        let outcome = outcome
            .and_then(|()| forgotten.map_or(Ok(()), |mailbox| self.change_tells(|db| db.forget_mailbox(mailbox))));
        self.reply(reply, outcome.map(|()| answer));
    }

    /// The menu and a notification's buttons wait for no answer, so a failure of theirs is notified.
    fn reply(&mut self, reply: Reply, answer: Result<Value>) {
        if let Err(Err(error)) = reply.send(answer) {
            self.tell_if_possible(Words { title: text!("request-failed"), body: error.0 });
        }
    }

    fn tell_if_possible(&mut self, words: Words) {
        if let Ok(showing) = self.tell(words) {
            spawn_local(showing);
        }
    }

    fn tell(&mut self, words: Words) -> Result<Pending<Result<()>>> {
        let alert = self.delivery.notifier.passing_alert(&self.state, words);
        let shown = self.watch_service(self.desktop()?.alert(alert));
        Ok(Box::pin(async { shown.await.map_err(|finding| Error(finding.words.to_string())) }))
    }

    fn copy(&self, text: String, failure: &'static str) -> Result<Pending<Result<()>>> {
        let copying = self.desktop()?.start_copying(text);
        Ok(Box::pin(async move { copying.await.map_err(|cause| error!(failure, cause = cause)) }))
    }

    fn desktop(&self) -> Result<Rc<dyn Desktop>> {
        self.parts.desktop.clone().ok_or_else(|| error!("error-watch-is-running"))
    }

    fn change_tells(&mut self, change: impl FnOnce(Db) -> rusqlite::Result<()>) -> Result<()> {
        self.store.write(Survives::Crash, change)?;
        self.changes.tells = true;
        Ok(())
    }
}
