//! The real `tellwatch-tray` on a real desktop.
#![cfg(target_os = "linux")]

mod accessibility;
mod main_job;
mod menu;
mod notifications;
mod panel;
mod scene;
mod set_up;
mod starting;
mod window;
