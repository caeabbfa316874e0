//! The main thread on Windows and macOS, where an icon needs the system's own event loop.

use std::{ops::ControlFlow, sync::Arc};

use tao::{
    event::{Event as Native, StartCause},
    event_loop::{self, DeviceEventFilter, EventLoop, EventLoopBuilder},
    platform::run_return::EventLoopExtRunReturn,
};
use tellwatch_desktop::orders::Page;
use tellwatch_engine::Home;

use crate::{
    event::{Event, Post},
    menu::Action,
};

pub(crate) struct MainLoop(EventLoop<Event>);

impl MainLoop {
    pub(crate) fn join_desktop() -> anyhow::Result<Self> {
        #[cfg_attr(windows, expect(unused_mut))]
        let mut native = EventLoopBuilder::with_user_event().build();
        native.set_device_event_filter(DeviceEventFilter::Always);
        #[cfg(target_os = "macos")]
        {
            use tao::platform::macos::{ActivationPolicy, EventLoopExtMacOS};
            // This process has no window to give the keyboard to.
            native.set_activation_policy(ActivationPolicy::Accessory);
            native.set_activate_ignoring_other_apps(false);
        }
        Ok(Self(native))
    }

    /// Here a user who logs in again comes back to the same desktop, so there is nobody to wait for.
    pub(crate) fn take_turn(&mut self, _: &Home, _may_stand_by: bool) -> anyhow::Result<bool> {
        Ok(true)
    }

    pub(crate) fn post(&self) -> Post {
        let proxy = self.0.create_proxy();
        Arc::new(move |event| drop(proxy.send_event(event)))
    }

    pub(crate) fn run(mut self, mut handle: impl FnMut(Event) -> ControlFlow<()>) {
        self.0.run_return(|native, _, flow| {
            let event = match native {
                Native::UserEvent(event) => event,
                Native::Reopen { .. } => Event::Chosen(Action::Open(Page::Main)),
                // When the user logs out, the process is ended right after this, and `run_return` never returns.
                Native::LoopDestroyed => Event::End,
                Native::NewEvents(StartCause::Init) => return *flow = event_loop::ControlFlow::Wait,
                _ => return,
            };
            *flow = match handle(event) {
                ControlFlow::Continue(()) => event_loop::ControlFlow::Wait,
                ControlFlow::Break(()) => event_loop::ControlFlow::Exit,
            };
        });
    }
}
