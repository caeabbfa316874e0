//! Carrying out an edit or a query. The command line and the running watcher both do that here. It blocks.

use tellwatch_wire::Address;

use crate::{
    edit,
    error::Result,
    lookup::{self, Environment, push::Tested},
    model::Fault,
    qmail::wallet,
    view::{
        Answer, Edit, FindMailboxes, GetPush, ListMail, Network, OpenQmail, ProbeNetwork, Query, TestPush, TraceMail,
    },
};

pub(crate) struct Done {
    pub(crate) answer: Result<Answer>,
    pub(crate) follow_up: Option<FollowUp>,
}

/// What a running watcher has to do before the answer is given.
pub(crate) enum FollowUp {
    /// Put the changed files in force, and then forget this mailbox's mail.
    Reload {
        forget: Option<Address>,
    },
    /// With the fault of our own network, if no RAIDA answered.
    NoteNetwork(Network, Option<Fault>),
    NotePushTest(Tested),
    RaiseWindow(Vec<u32>),
}

pub(crate) fn edit(env: &Environment, edit: Edit) -> Done {
    let forget = edit::forgotten_by(&edit);
    let answer = edit::run(&env.home, edit, env.now, env.is_demo);
    Done { follow_up: answer.is_ok().then_some(FollowUp::Reload { forget }), answer }
}

pub(crate) fn query(env: &Environment, query: Query) -> Done {
    let mut follow_up = None;
    let answer = match query {
        Query::FindMailboxes(request) => Answer::of(request, |FindMailboxes { path }| wallet::find(path.as_deref())),
        Query::DraftSetUp(request) => Answer::of(request, |request| edit::draft(&env.home, request, env.is_demo)),
        Query::ListMail(request) => Answer::of(request, |ListMail { query }| lookup::mail(env, &query)),
        Query::TraceMail(request) => Answer::of(request, |TraceMail { id }| lookup::trace(env, id)),
        Query::ExplainMissing(request) => Answer::of(request, |request| lookup::missing(env, request)),
        Query::ProbeNetwork(request) => Answer::of(request, |ProbeNetwork| {
            let (network, our_fault) = lookup::network(env)?;
            follow_up = Some(FollowUp::NoteNetwork(network.clone(), our_fault));
            Ok(network)
        }),
        Query::OpenQmail(request) => Answer::of(request, |OpenQmail { mailbox }| {
            let opened = lookup::open_qmail(env, mailbox)?;
            follow_up = (!opened.window.is_empty()).then_some(FollowUp::RaiseWindow(opened.window));
            Ok(opened.words)
        }),
        Query::GetPush(request) => Answer::of(request, |GetPush| lookup::push::view(&env.home)),
        Query::TestPush(request) => Answer::of(request, |TestPush| {
            let tested = lookup::push::test(&env.home, env.is_demo)?;
            let outcome = tested.outcome();
            follow_up = Some(FollowUp::NotePushTest(tested));
            outcome
        }),
    };
    Done { answer, follow_up }
}
