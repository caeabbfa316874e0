//! The long-lived process: the engine on one thread, and the icon on the main one.

mod desktop;
mod icon;
mod menu;
mod panel_process;

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    rc::Rc,
    sync::Arc,
    thread,
};

use anyhow::{Context, anyhow};
use tauri::{Manager, RunEvent};
use tellwatch_demo::Demo;
use tellwatch_engine::{Audience, Engine, Home, Options, control, view::Request};

use self::{desktop::TrayDesktop, panel_process::PanelProcess};
use crate::panel::Page;

pub(crate) fn run(is_demo: bool, hidden: bool) -> anyhow::Result<()> {
    let demo = is_demo.then(Demo::start).transpose()?;
    let home = demo.as_ref().map_or_else(Home::from_environment, |demo| Ok(Home::at(&demo.home_folder())))?;
    let Some(engine) = Engine::open(home.clone(), Options { demo: is_demo, ..Options::default() })? else {
        return if hidden { Ok(()) } else { open_running_panel(&home) };
    };
    let panel = Arc::new(PanelProcess::new(demo.as_ref().map(Demo::home_folder))?);
    if !hidden {
        panel.open(Page::Main, None);
    }

    let builder = tauri::Builder::default().manage(engine.handle()).manage(panel.clone());
    // This process has no window to give the keyboard to.
    #[cfg(target_os = "macos")]
    let builder = builder.activate_ignoring_other_apps(false);
    let app = crate::build(builder)?;
    let handle = app.handle().clone();
    let watching = thread::Builder::new().name("engine".into()).spawn(move || {
        let desktop = Rc::new(TrayDesktop::new(handle.clone()));
        let outcome = catch_unwind(AssertUnwindSafe(|| engine.run(Audience::Desktop(desktop))));
        // An icon with nothing behind it would go on saying "No new mail".
        handle.exit(0);
        outcome
    })?;
    let engine = app.state::<tellwatch_engine::Handle>().inner().clone();
    app.run_return(|_app, event| match event {
        RunEvent::ExitRequested { code: None, api, .. } => api.prevent_exit(),
        #[cfg(target_os = "macos")]
        RunEvent::Reopen { .. } => _app.state::<tellwatch_engine::Handle>().send(Request::OpenPanel),
        _ => {}
    });

    panel.close_and_wait();
    engine.send(Request::Quit);
    let outcome = watching.join().flatten();
    Ok(outcome.map_err(|_| anyhow!("A fault in Tellwatch stopped it. Start it again; no mail is lost."))??)
}

fn open_running_panel(home: &Home) -> anyhow::Result<()> {
    control::ask(home, &Request::OpenPanel)?.context("Tellwatch is just starting or stopping. Try again in a moment.")
}
