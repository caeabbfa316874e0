//! Taking a request from the panel, the menu, a notification or the command line to the part that carries it out.

use tellwatch_words::text;
use tokio::task::{spawn_blocking, spawn_local};

use super::{
    Supervisor,
    context::{Context, Message, Reply},
    own_files::AwaitingReload,
};
use crate::{
    error::{Result, error},
    lookup::{self, Environment, report},
    model::{BeaconId, Pending},
    perform::{self, Done, FollowUp},
    poller::Input,
    present::{self, Words},
    store::{Db, Durability, Search, StateKey, TellRow},
    view::*,
};

/// A list of unseen mail up to this length is read on the engine's own thread.
const SHORT_LIST: u32 = 200;

impl Supervisor {
    pub(super) fn on_request(&mut self, request: Request, reply: Reply) {
        match request {
            Request::Edit(edit) => look_up(&self.cx, move |env| Message::Performed(perform::edit(&env, edit), reply)),
            Request::Query(Query::ListMail(request)) if is_short_list_of_unseen(&request.query) => {
                let answer = Answer::of(request, |ListMail { query }| unseen_mail(&mut self.cx, &query));
                self.reply(reply, answer);
            }
            Request::Query(query) => {
                if matches!(query, Query::ExplainMissing(_)) {
                    self.history.flush(&mut self.cx);
                }
                look_up(&self.cx, |env| Message::Performed(perform::query(&env, query), reply));
            }
            Request::Control(control) => self.control(control, reply),
        }
    }

    fn control(&mut self, control: Control, reply: Reply) {
        let cx = &mut self.cx;
        let answer = match control {
            Control::GetSnapshot(request) => Answer::of(request, |GetSnapshot| Ok(cx.snapshot())),
            Control::GetHistory(request) => Answer::of(request, |GetHistory { mailbox, raida }| {
                self.history.flush(cx);
                let (spans, round_trips) = cx.store.read(|db| db.history(BeaconId { mailbox, raida }, cx.now.wall))?;
                Ok(present::history(&spans, round_trips))
            }),
            Control::GetReport(request) => return answer_later(request, reply, |GetReport| Ok(self.write_report())),
            Control::CopyReport(request) => {
                return answer_later(request, reply, |CopyReport| self.copy_report());
            }
            Control::CopyText(request) => {
                return answer_later(request, reply, |CopyText { text }| {
                    let copying = cx.desktop()?.copy(text);
                    Ok(Box::pin(async { copying.await.map_err(|cause| error!("error-not-copied", cause = cause)) }))
                });
            }
            Control::TestNotification(request) => {
                let words = Words { title: text!("test-title"), body: text!("test-body") };
                return answer_later(request, reply, |TestNotification| self.delivery.show(cx, words));
            }
            Control::LookForMail(LookForMail) => {
                self.inquiries.add(cx, reply);
                return self.check_now();
            }
            Control::CheckNow(request) => {
                self.check_now();
                Answer::of(request, |CheckNow| Ok(()))
            }
            Control::MarkSeen(request) => return self.find_unseen(request, reply),
            Control::MarkNew(MarkNew { ids }) => {
                return look_up(cx, move |env| Message::FoundSeen(lookup::rows(&env, &ids), reply));
            }
            Control::Snooze(request) => Answer::of(request, |Snooze { until }| {
                // It takes effect even if it cannot be stored.
                cx.state.snoozed_until = until;
                cx.changes.states = true;
                Ok(cx.store.write(Durability::Crash, |db| db.set(&StateKey::SnoozedUntil, &until))?)
            }),
            Control::Dismiss(request) => Answer::of(request, |Dismiss { ids }| dismiss(cx, ids)),
            Control::OpenPanel(request) => {
                Answer::of(request, |OpenPanel| cx.desktop().map(|desktop| desktop.open_panel()))
            }
            Control::RaiseWindow(request) => Answer::of(request, |RaiseWindow { processes }| {
                cx.desktop().map(|desktop| desktop.raise_window(&processes))
            }),
            Control::Reload(Reload) => {
                let request = AwaitingReload { answer: Answer::to::<Reload>(()), forget: None, reply };
                return self.own_files.read_for(request, cx.now.instant);
            }
            Control::Quit(request) => {
                cx.stop(Ok(()));
                Answer::of(request, |Quit| Ok(()))
            }
        };
        self.reply(reply, answer);
    }

    fn check_now(&mut self) {
        self.diagnosis.expire_network_probe();
        self.cx.send_to_all(|| Input::CheckNow);
        self.read_everything_again();
    }

    fn write_report(&mut self) -> Pending<Result<String>> {
        self.history.flush(&mut self.cx);
        let (running, home) =
            (report::Running::new(self.cx.snapshot(), &self.cx.state), self.cx.dependencies.home.clone());
        let writing = spawn_blocking(move || report::write(&home, Some(&running)));
        Box::pin(async { writing.await.map_err(|cause| error!("error-unfinished", cause = cause.to_string())) })
    }

    fn copy_report(&mut self) -> Result<Pending<Result<()>>> {
        let (desktop, writing) = (self.cx.desktop()?, self.write_report());
        Ok(Box::pin(async move {
            desktop.copy(writing.await?).await.map_err(|cause| error!("error-report-not-copied", cause = cause))
        }))
    }

    fn find_unseen(&mut self, MarkSeen { query, through_id }: MarkSeen, reply: Reply) {
        let query = MailQuery { unseen: true, offset: 0, limit: None, ..query };
        let shown =
            move |ids: Vec<u32>| ids.into_iter().filter(|&id| through_id.is_none_or(|last| id <= last)).collect();
        if query.search.is_some() {
            return look_up(&self.cx, move |env| {
                Message::FoundUnseen(lookup::unseen_ids(&env, &query).map(shown), reply)
            });
        }
        let found = self.cx.store.read(|db| db.find_ids(&query, Search::ALL));
        self.mark_seen(found.map(|(ids, _)| shown(ids)).map_err(Into::into), reply);
    }

    pub(super) fn mark_seen(&mut self, ids: Result<Vec<u32>>, reply: Reply) {
        let marked = ids.and_then(|ids| change_tells(&mut self.cx, |db| db.mark_seen(&ids)).map(|()| ids));
        self.reply(reply, marked.map(Answer::to::<MarkSeen>));
    }

    pub(super) fn mark_new(&mut self, rows: Result<Vec<TellRow>>, reply: Reply) {
        let marked =
            rows.and_then(|rows| change_tells(&mut self.cx, |db| rows.iter().try_for_each(|row| db.mark_new(row))));
        self.reply(reply, marked.map(Answer::to::<MarkNew>));
    }

    pub(super) fn on_performed(&mut self, Done { answer, follow_up }: Done, reply: Reply) {
        let cx = &mut self.cx;
        match follow_up {
            Some(FollowUp::Reload { forget }) => {
                if let Ok(answer) = answer {
                    return self.own_files.read_for(AwaitingReload { answer, forget, reply }, cx.now.instant);
                }
            }
            Some(FollowUp::NoteNetwork(network, our_fault)) => {
                self.diagnosis.on_network_shown(cx, &mut self.history, &network, our_fault);
            }
            Some(FollowUp::NotePushTest(tested)) => self.delivery.on_pushes_tested(cx, tested),
            Some(FollowUp::RaiseWindow(processes)) => {
                cx.dependencies.desktop.iter().for_each(|one| one.raise_window(&processes))
            }
            None => {}
        }
        self.reply(reply, answer);
    }

    pub(super) fn on_reloaded(
        &mut self,
        AwaitingReload { answer, forget, reply }: AwaitingReload,
        outcome: Result<()>,
    ) {
        let forget = |()| forget.map_or(Ok(()), |mailbox| change_tells(&mut self.cx, |db| db.forget_mailbox(mailbox)));
        let outcome = outcome.and_then(forget);
        self.reply(reply, outcome.map(|()| answer));
    }

    /// The menu and a notification's buttons wait for no answer, so their failures are shown as notifications.
    fn reply(&mut self, reply: Reply, answer: Result<Answer>) {
        if let Err(Err(error)) = reply.send(answer)
            && let Ok(showing) = self.delivery.show(&self.cx, Words { title: text!("request-failed"), body: error.0 })
        {
            spawn_local(showing);
        }
    }
}

/// Does work that blocks on another thread, with a copy of the state.
fn look_up(cx: &Context, work: impl FnOnce(Environment) -> Message + Send + 'static) {
    let (home, known) = (cx.dependencies.home.clone(), Some(cx.state.clone()));
    let env = Environment { home, is_demo: cx.state.is_demo, known, now: cx.now.wall };
    cx.offload(|| work(env));
}

/// `start` returns the work, and the answer is given when that ends.
fn answer_later<R: Ask + 'static>(
    request: R,
    reply: Reply,
    start: impl FnOnce(R) -> Result<Pending<Result<R::Answer>>>,
) {
    let work = start(request);
    spawn_local(async { reply.send(async { work?.await.map(Answer::to::<R>) }.await) });
}

fn is_short_list_of_unseen(query: &MailQuery) -> bool {
    query.unseen && query.search.is_none() && query.limit.is_some_and(|limit| limit <= SHORT_LIST)
}

/// The menu asks for this after every change. Our database follows unseen mail in QMail's, so that one is not opened.
fn unseen_mail(cx: &mut Context, query: &MailQuery) -> Result<MailPage> {
    let (ids, total) = cx.store.read(|db| db.find_ids(query, Search::ALL))?;
    let rows = cx.store.read(|db| db.tells(&ids))?;
    Ok(MailPage { mail: rows.iter().map(|row| present::mail_view(&cx.state, row)).collect(), total })
}

fn dismiss(cx: &mut Context, ids: Option<Vec<u32>>) -> Result<u32> {
    let means_backups = ids.as_ref().is_none_or(|ids| ids.contains(&Notice::BACKUP_ID));
    let backups = cx.state.all_beacons().filter(|(mailbox, beacon)| means_backups && mailbox.awaits_users_word(beacon));
    let backups = Vec::from_iter(backups.map(|(mailbox, beacon)| mailbox.beacon_id(beacon)));
    backups.iter().for_each(|&backup| cx.send(backup, Input::BackupChecked));
    let ranges = ids.map_or(vec![0..=u32::MAX], |ids| ids.into_iter().map(|id| id..=id).collect());
    let stored: usize = change_tells(cx, |db| ranges.into_iter().map(|ids| db.dismiss_warnings(ids)).sum())?;
    Ok((stored + backups.len()) as u32)
}

fn change_tells<T>(cx: &mut Context, change: impl FnOnce(Db) -> rusqlite::Result<T>) -> Result<T> {
    let outcome = cx.store.write(Durability::Crash, change)?;
    cx.changes.tells = true;
    Ok(outcome)
}
