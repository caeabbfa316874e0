//! Bringing another program's window to the front. X11 allows it, and Wayland does not.

use x11rb::{
    CURRENT_TIME,
    connection::Connection,
    protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask},
};

/// Says that the user asked for this, as from a taskbar. A program's own wish may be turned down.
const BY_THE_USER: u32 = 2;

/// Blocks for as long as another program has grabbed the X server.
pub(crate) fn raise_window(process_ids: &[u32]) -> bool {
    activate(process_ids).unwrap_or(false)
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
