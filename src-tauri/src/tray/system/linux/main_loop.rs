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

use anyhow::Context;
use tellwatch_words::text;
use x11rb::{connection::Connection, rust_connection::RustConnection};

use crate::event::{Event, Post};

pub(crate) struct MainLoop(Sender<Event>, Receiver<Event>);

/// Held only to hear of its end, which is the user logging out. The bus can outlast that, and a tray that stayed
/// would keep the next login's from starting, with no display to open its panel on.
enum Display {
    Wayland(UnixStream),
    X11(Box<RustConnection>),
}

impl MainLoop {
    pub(crate) fn join_desktop() -> anyhow::Result<Self> {
        let display = Display::wayland().or_else(Display::x11).with_context(|| text!("tray-no-display"))?;
        let (sender, receiver) = mpsc::channel();
        let at_the_end = sender.clone();
        thread::Builder::new().name("display".into()).spawn(move || {
            display.wait_for_its_end();
            at_the_end.send(Event::End).is_ok()
        })?;
        Ok(Self(sender, receiver))
    }

    pub(crate) fn post(&self) -> Post {
        let sender = self.0.clone();
        Arc::new(move |event| drop(sender.send(event)))
    }

    pub(crate) fn run(self, handle: impl FnMut(Event) -> ControlFlow<()>) {
        let _ = self.1.into_iter().try_for_each(handle);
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
