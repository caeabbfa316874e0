//! Bringing another program's window to the front. X11 allows it, and Wayland does not.

use std::{sync::mpsc, thread, time::Duration};

use x11rb::{
    CURRENT_TIME,
    connection::Connection,
    protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask},
};

/// The caller is the engine's thread, and an X server answers nobody while another program has grabbed it.
const PATIENCE: Duration = Duration::from_secs(1);
/// Says that the user asked for this, as from a taskbar. A program's own wish may be turned down.
const BY_THE_USER: u32 = 2;

pub(crate) fn raise_window(process_ids: &[u32]) -> bool {
    let (process_ids, (answer, answered)) = (process_ids.to_vec(), mpsc::channel());
    thread::spawn(move || answer.send(activate(&process_ids).unwrap_or(false)));
    answered.recv_timeout(PATIENCE).unwrap_or(false)
}

fn activate(process_ids: &[u32]) -> anyhow::Result<bool> {
    let (server, screen) = x11rb::connect(None)?;
    let root = server.setup().roots[screen].root;
    let atom = |name: &str| anyhow::Ok(server.intern_atom(false, name.as_bytes())?.reply()?.atom);
    let numbers = |window, name| {
        let reply = server.get_property(false, window, atom(name)?, AtomEnum::ANY, 0, u32::MAX)?.reply()?;
        anyhow::Ok(reply.value32().into_iter().flatten().collect::<Vec<_>>())
    };
    let is_theirs =
        |&window: &u32| numbers(window, "_NET_WM_PID").is_ok_and(|ids| ids.iter().any(|id| process_ids.contains(id)));
    let Some(window) = numbers(root, "_NET_CLIENT_LIST")?.into_iter().rfind(is_theirs) else { return Ok(false) };

    let wish = ClientMessageEvent::new(32, window, atom("_NET_ACTIVE_WINDOW")?, [BY_THE_USER, CURRENT_TIME, 0, 0, 0]);
    server.send_event(false, root, EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY, wish)?.check()?;
    Ok(true)
}
