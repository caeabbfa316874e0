//! The main thread on Linux, where the icon lives on the bus and needs no toolkit.

use std::{
    env, io,
    ops::ControlFlow,
    os::unix::net::UnixStream,
    path::PathBuf,
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use anyhow::{Context, ensure};
use tellwatch_engine::Home;
use tellwatch_words::text;
use x11rb::{connection::Connection, rust_connection::RustConnection};

use super::platform::turn::Turn;
use crate::event::{Event, Post};

pub(crate) struct MainLoop {
    sender: Sender<Event>,
    events: Receiver<Event>,
    turn: Option<Arc<Turn>>,
}

/// Held only to hear of its end, which is the user logging out. The bus can outlast that, and a tray that stayed
/// would keep the next login's from starting, with no display to open its panel on.
enum Display {
    Wayland(UnixStream),
    X11(Box<RustConnection>),
}

impl MainLoop {
    pub(crate) fn join_desktop() -> anyhow::Result<Self> {
        let display = Display::wayland().or_else(Display::x11).with_context(|| text!("tray-no-display"))?;
        let (sender, events) = mpsc::channel();
        let at_the_end = sender.clone();
        thread::Builder::new().name("display".into()).spawn(move || {
            display.wait_for_its_end();
            at_the_end.send(Event::End).is_ok()
        })?;
        Ok(Self { sender, events, turn: None })
    }

    /// While the tray program of another login watches, one that was started at login stands by to take over.
    /// False if this login ends first.
    pub(crate) fn take_turn(&mut self, home: &Home, may_stand_by: bool) -> anyhow::Result<bool> {
        let turn = self.turn.insert(Arc::new(Turn::new(home.tray_lock()?))).clone();
        if !turn.is_taken_elsewhere()? {
            return Ok(true);
        }
        ensure!(may_stand_by, text!("tray-other-login"));
        let when_free = self.sender.clone();
        thread::Builder::new()
            .name("turn".into())
            .spawn(move || when_free.send(Event::Turn(turn.wait_for_it())).is_ok())?;
        match self.events.recv()? {
            Event::Turn(outcome) => Ok(outcome.map(|()| true)?),
            _ => Ok(false),
        }
    }

    pub(crate) fn post(&self) -> Post {
        let sender = self.sender.clone();
        Arc::new(move |event| drop(sender.send(event)))
    }

    pub(crate) fn run(self, handle: impl FnMut(Event) -> ControlFlow<()>) {
        let _ = self.events.iter().try_for_each(handle);
    }
}

impl Display {
    fn wayland() -> Option<Self> {
        // Joining leaves a whole path as it is.
        let socket = PathBuf::from(env::var_os("XDG_RUNTIME_DIR")?).join(env::var_os("WAYLAND_DISPLAY")?);
        UnixStream::connect(socket).ok().map(Self::Wayland)
    }

    fn x11() -> Option<Self> {
        RustConnection::connect(None).ok().map(|(connection, _)| Self::X11(Box::new(connection)))
    }

    fn wait_for_its_end(self) {
        match self {
            Self::Wayland(mut socket) => drop(io::copy(&mut socket, &mut io::sink())),
            Self::X11(connection) => while connection.wait_for_event().is_ok() {},
        }
    }
}
