#![allow(unsafe_code)]

mod activator;
mod notifier;

use tellwatch_engine::view::Notification;
use tray_icon::TrayIcon;
use windows::{
    Win32::UI::WindowsAndMessaging::{
        ASFW_ANY, AllowSetForegroundWindow, FindWindowExW, GW_OWNER, GetWindow, GetWindowThreadProcessId, IsIconic,
        IsWindowVisible, MB_ICONWARNING, MB_SETFOREGROUND, MessageBoxW, SW_RESTORE, SetForegroundWindow,
        ShowWindowAsync,
    },
    core::HSTRING,
};

pub(crate) use self::notifier::Notifier;

pub(crate) const PANEL_ENVIRONMENT: &[(&str, &str)] = &[];

/// Windows has room for 128 UTF-16 units, and the library drops the closing NUL from a text that fills them.
pub(crate) fn tooltip(text: &str) -> String {
    let units: Vec<_> = text.encode_utf16().collect();
    if units.len() < 128 { text.into() } else { String::from_utf16_lossy(&units[..126]) + "…" }
}

pub(crate) fn pixels_per_unit(_: &TrayIcon) -> Option<f64> {
    Some(1.0)
}

/// Only the process that the user has just clicked may bring a window to the front, unless it passes that on.
pub(crate) fn let_others_take_the_focus() {
    // SAFETY: it takes a number.
    let _ = unsafe { AllowSetForegroundWindow(ASFW_ANY) };
}

/// For the answer to the user's own click, where toasts are switched off. It returns when the user has closed it.
pub(crate) fn show_dialog(Notification { title, body, .. }: &Notification) {
    // SAFETY: both texts outlive the call.
    unsafe { MessageBoxW(None, &HSTRING::from(body), &HSTRING::from(title), MB_ICONWARNING | MB_SETFOREGROUND) };
}

pub(crate) fn raise_window(process_ids: &[u32]) -> bool {
    // SAFETY: these calls take any handle, even of a window that has just closed. The one pointer is to a local.
    unsafe {
        let after = |window| FindWindowExW(None, window, None, None).ok();
        let mut windows = std::iter::successors(after(None), |&window| after(Some(window)));
        let main_window = windows.find(|&window| {
            let mut process_id = 0;
            GetWindowThreadProcessId(window, Some(&raw mut process_id));
            let has_owner = GetWindow(window, GW_OWNER).is_ok();
            process_ids.contains(&process_id) && IsWindowVisible(window).as_bool() && !has_owner
        });
        let Some(window) = main_window else { return false };
        if IsIconic(window).as_bool() {
            let _ = ShowWindowAsync(window, SW_RESTORE);
        }
        SetForegroundWindow(window).as_bool()
    }
}
