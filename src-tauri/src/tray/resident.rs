//! The long-lived process: the engine on one thread, and the icon on the main one.

use std::{
    ops::ControlFlow,
    panic::{AssertUnwindSafe, catch_unwind},
    rc::Rc,
    thread::{self, JoinHandle},
    time::Instant,
};

use anyhow::{Context, anyhow};
use tellwatch_demo::Demo;
use tellwatch_desktop::orders::{Anchor, Page};
use tellwatch_engine::{
    Audience, Engine, Handle, Home, Options, control,
    view::{OpenPanel, Query, Quit, Request, Snooze},
};
use tellwatch_words::text;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tray_icon::{MouseButton, MouseButtonState, TrayIconEvent};

use crate::{
    desktop::{Remark, TrayDesktop},
    event::{Event, Post},
    icon::Icon,
    menu::Action,
    panel_process::PanelProcess,
    system::{self, MainLoop},
};

struct Resident {
    home: Home,
    engine: Handle,
    watching: Option<JoinHandle<anyhow::Result<()>>>,
    icon: Icon,
    panel: PanelProcess,
    remarks: UnboundedSender<Remark>,
    demo: Option<Demo>,
    outcome: anyhow::Result<()>,
}

pub(crate) fn run(is_demo: bool, hidden: bool) -> anyhow::Result<()> {
    let mut main_loop = MainLoop::join_desktop()?;
    let demo = is_demo.then(Demo::start).transpose()?;
    let home = demo.as_ref().map_or_else(Home::from_environment, |demo| Ok(Home::at(&demo.home_folder())))?;
    if !main_loop.take_turn(&home, hidden)? {
        return Ok(());
    }
    let Some(engine) = Engine::open(home.clone(), Options { demo: is_demo, ..Options::default() })? else {
        return if hidden { Ok(()) } else { open_running_panel(&home) };
    };
    let post = main_loop.post();
    if !hidden {
        post(Event::Chosen(Action::Open(Page::Main)));
    }
    let (remarks, to_tell) = unbounded_channel();
    let (handle, to_main_thread) = (engine.handle(), post.clone());
    let mut resident = Resident {
        home,
        engine: engine.handle(),
        watching: Some(watch(engine, post.clone(), move || TrayDesktop::new(handle, to_main_thread, to_tell))?),
        icon: Icon::new(post.clone()),
        panel: PanelProcess::new(post, demo.as_ref().map(Demo::home_folder))?,
        remarks,
        demo,
        outcome: Ok(()),
    };
    main_loop.run(|event| resident.handle(event));
    resident.outcome
}

/// Returns once the watcher has stopped, or at once if there is none.
pub(crate) fn quit_running() -> anyhow::Result<()> {
    Ok(control::quit(&Home::from_environment()?)?)
}

fn open_running_panel(home: &Home) -> anyhow::Result<()> {
    system::let_others_take_the_focus();
    control::ask(home, OpenPanel)?.with_context(|| text!("tray-starting-or-stopping"))
}

fn watch(
    engine: Engine,
    post: Post,
    desktop: impl FnOnce() -> TrayDesktop + Send + 'static,
) -> std::io::Result<JoinHandle<anyhow::Result<()>>> {
    thread::Builder::new().name("engine".into()).spawn(move || {
        let outcome = catch_unwind(AssertUnwindSafe(|| engine.run(Audience::Desktop(Rc::new(desktop())))));
        // An icon with nothing behind it would go on saying "No new mail".
        post(Event::End);
        Ok(outcome.map_err(|_| anyhow!(text!("tray-crashed")))??)
    })
}

impl Resident {
    fn handle(&mut self, event: Event) -> ControlFlow<()> {
        if self.watching.is_none() {
            return ControlFlow::Break(());
        }
        match event {
            Event::Draw(appearance) => self.icon.show(*appearance),
            Event::DrawAgain => self.icon.try_again(),
            Event::Pointer(event, at) => self.pointer(&event, at),
            Event::Chosen(Action::Open(page)) => self.panel.show(page, self.icon.anchor()),
            Event::Chosen(Action::Ask(request)) => self.ask(request),
            Event::Chosen(Action::Snooze(length)) => {
                self.engine.send(Snooze { until: length.end(&jiff::Zoned::now()) });
            }
            Event::PanelReported { process_id, report } => self.panel.reported(process_id, report),
            Event::PanelEnded { process_id, status } => self.panel.ended(process_id, status),
            #[cfg(target_os = "linux")]
            Event::Turn(_) => {}
            Event::End => {
                self.end();
                return ControlFlow::Break(());
            }
        }
        if let Some(fault) = self.panel.take_fault() {
            tracing::warn!("the panel did not open: {fault}");
            let _ = self.remarks.send(Remark::PanelFailed(fault));
        }
        ControlFlow::Continue(())
    }

    fn ask(&self, request: Request) {
        let Request::Query(Query::OpenQmail(request)) = request else { return self.engine.send(request) };
        system::let_others_take_the_focus();
        // Over the control socket, a failure comes back with its reason.
        let (home, remarks) = (self.home.clone(), self.remarks.clone());
        thread::spawn(move || match control::ask(&home, request) {
            Ok(how) => remarks.send(Remark::QmailOpened(how.unwrap_or_default())),
            Err(why) => remarks.send(Remark::QmailFailed(why.to_string())),
        });
    }

    fn pointer(&mut self, event: &TrayIconEvent, at: Instant) {
        match *event {
            TrayIconEvent::Enter { .. } => self.panel.prepare(),
            TrayIconEvent::Click {
                button: MouseButton::Left, button_state: MouseButtonState::Up, position, ..
            } => {
                // Linux does not say where the icon is, so the pointer stands in. Some trays give 0,0 for "unknown".
                let pointer = Some(Anchor::from(position)).filter(|&place| place != (0, 0));
                self.panel.click(self.icon.anchor().or(pointer), at);
            }
            _ => {}
        }
    }

    /// The engine goes first, since the system allows only seconds when the user logs out.
    fn end(&mut self) {
        self.engine.send(Quit);
        if let Some(Ok(outcome)) = self.watching.take().map(JoinHandle::join) {
            self.outcome = outcome;
        }
        self.icon.remove();
        self.panel.end_and_wait();
        self.demo = None;
    }
}
