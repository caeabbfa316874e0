//! The window. Closing only hides it, so that it opens again at once, and the process ends a minute later.

use std::{
    io,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use tauri::{
    AppHandle, DragDropEvent, LogicalPosition, LogicalSize, Manager, Monitor, PhysicalPosition, PhysicalSize, Theme,
    WebviewUrl, WebviewWindow, WebviewWindowBuilder, WindowEvent, window::Color,
};
use tellwatch_desktop::{
    NAME,
    orders::{self, Anchor, Order, Page, Report},
};
use tellwatch_words::text;

use crate::{
    page::{PageLink, Update},
    placement::{Area, SIZE, Screen},
    presence::Presence,
    system,
};

const LINGERING: Duration = Duration::from_secs(60);
const BETWEEN_LOOKS_AT_THE_FOCUS: Duration = Duration::from_millis(100);
const SMALLEST: LogicalSize<f64> = LogicalSize::new(320.0, 360.0);
const IS_LAID_OUT_IN_POINTS: bool = cfg!(target_os = "macos");
/// The page's own backgrounds, so that the window does not flash before the page is drawn.
const LIGHT: Color = Color(0xf4, 0xf5, 0xf8, 0xff);
const DARK: Color = Color(0x15, 0x18, 0x1e, 0xff);

/// Its methods are called on the main thread.
pub(crate) struct Window {
    native: WebviewWindow,
    presence: Mutex<Presence>,
    /// Where the window was last shown, if that was as a popover.
    popover_area: Mutex<Option<Area>>,
    has_focus: AtomicBool,
    orders_read: AtomicU32,
    /// Counts the waits of `LINGERING` that were started. Only the latest wait may end the process.
    lingerings: AtomicU32,
    has_lost_tray: AtomicBool,
}

struct Frame {
    area: Option<Area>,
    is_popover: bool,
}

pub(crate) fn create(app: &AppHandle, first: Order) -> tauri::Result<()> {
    let link = app.state::<PageLink>();
    let (page, anchor) = match first {
        Order::Show { page, anchor } => (page, anchor),
        Order::Click { anchor, .. } => (Page::Main, place_of_click(app, anchor)),
        Order::Prepare | Order::End => (Page::Main, None),
    };
    let shell = link.new_shell(page, frame(app, anchor).is_popover);
    let name = if link.is_demo { text!("tray-demo-title") } else { NAME.into() };
    let native = WebviewWindowBuilder::new(app, "panel", WebviewUrl::default())
        .title(&name)
        .on_document_title_changed(move |window, headline| {
            let titled = text!("titled", title = &*name, body = &*headline);
            let _ = window.set_title(if headline == NAME { &name } else { &titled });
        })
        .initialization_script(link.opening_script(&shell))
        .data_directory(link.home.web_view_folder())
        .zoom_hotkeys_enabled(cfg!(windows))
        .on_navigation(|url| url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost"))
        .inner_size(SIZE.0, SIZE.1)
        .maximizable(false)
        .visible(false)
        .build()?;
    #[cfg(not(target_os = "macos"))]
    {
        let app = app.clone();
        native.with_webview(|view| system::on_web_process_end(&view, move || end_with_the_page(&app)))?;
    }
    app.manage(Window {
        native,
        presence: Mutex::default(),
        popover_area: Mutex::default(),
        has_focus: false.into(),
        orders_read: 0.into(),
        lingerings: 0.into(),
        has_lost_tray: false.into(),
    });
    app.state::<Window>().obey(first);
    Ok(())
}

/// A page whose process has died would go on showing its last verdict. The next opening starts afresh.
pub(crate) fn end_with_the_page(app: &AppHandle) {
    app.exit(0);
}

/// From any thread.
pub(crate) fn with(app: &AppHandle, work: impl FnOnce(&Window) + Send + 'static) {
    let handle = app.clone();
    let _ = app.run_on_main_thread(move || {
        if let Some(window) = handle.try_state::<Window>() {
            work(&window);
        }
    });
}

/// Some Linux trays do not say where the click was.
fn place_of_click(app: &AppHandle, told: Option<Anchor>) -> Option<Anchor> {
    told.or_else(|| pointer_on_x11(app))
}

fn pointer_on_x11(app: &AppHandle) -> Option<Anchor> {
    let is_x11 = cfg!(target_os = "linux") && system::can_place_windows();
    is_x11.then(|| app.cursor_position().ok()).flatten().map(Anchor::from)
}

fn frame(app: &AppHandle, anchor: Option<Anchor>) -> Frame {
    let screen = |monitor: Monitor| {
        let (whole, work) = ((*monitor.position(), *monitor.size()), monitor.work_area());
        Screen::new(whole, (work.position, work.size), monitor.scale_factor(), IS_LAID_OUT_IN_POINTS)
    };
    let monitors = app.primary_monitor().into_iter().flatten().chain(app.available_monitors().unwrap_or_default());
    let screens: Vec<_> = monitors.map(screen).collect();
    let of_icon = anchor.and_then(|anchor| screens.iter().find(|screen| screen.contains(anchor)));
    // The first set-up sends the user to other windows, so it gets an ordinary one.
    let is_popover = of_icon.is_some() && system::can_place_windows() && app.state::<PageLink>().has_mailboxes();
    let place = |screen: &Screen| {
        screen.place(anchor.filter(|_| is_popover).unwrap_or_else(|| screen.middle()), system::text_scale())
    };
    Frame { area: of_icon.or(screens.first()).map(place), is_popover }
}

impl Window {
    /// Never held across a call into the toolkit, which may call back.
    pub(crate) fn presence(&self) -> MutexGuard<'_, Presence> {
        self.presence.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn obey(&self, order: Order) {
        self.orders_read.fetch_add(1, Relaxed);
        match order {
            Order::Prepare => self.linger(),
            Order::Show { page, anchor } => self.show(page, anchor),
            Order::Click { anchor, is_second_of_two } => {
                let is_in_front = system::is_in_front(&self.native);
                let opens = self.presence().click(is_second_of_two, is_in_front, Instant::now());
                let anchor = place_of_click(self.native.app_handle(), anchor);
                if opens { self.show(Page::Main, anchor) } else { self.hide() }
            }
            Order::End => self.native.app_handle().exit(0),
        }
    }

    /// An open panel stays, to say that nothing is watching.
    pub(crate) fn lose_tray(&self) {
        self.has_lost_tray.store(true, Relaxed);
        self.linger();
    }

    pub(crate) fn react(&self, event: &WindowEvent) {
        match event {
            WindowEvent::CloseRequested { api, .. } => {
                api.prevent_close();
                self.hide();
            }
            WindowEvent::Focused(has_focus) => {
                self.has_focus.store(*has_focus, Relaxed);
                self.presence().had_focus |= has_focus;
                self.see_where_the_focus_went();
            }
            WindowEvent::DragDrop(DragDropEvent::Enter { .. }) => self.tell(Update::Dragging { over: true }),
            WindowEvent::DragDrop(DragDropEvent::Leave) => self.tell(Update::Dragging { over: false }),
            WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
                self.tell(match paths.first() {
                    Some(path) => Update::Dropped { path: path.to_string_lossy().into() },
                    None => Update::Dragging { over: false },
                });
                system::bring_to_front(&self.native);
            }
            _ => {}
        }
    }

    pub(crate) fn show(&self, page: Page, anchor: Option<Anchor>) {
        let is_shown = self.presence().is_shown;
        if !is_shown {
            self.appear(page, anchor);
        } else if page != Page::Main {
            self.tell(Update::Page { page });
        }
        system::bring_to_front(&self.native);
    }

    fn appear(&self, page: Page, anchor: Option<Anchor>) {
        let frame = frame(self.native.app_handle(), anchor);
        self.tell(Update::Shown { shell: self.native.state::<PageLink>().new_shell(page, frame.is_popover) });
        *self.popover_area.lock().unwrap_or_else(PoisonError::into_inner) = frame.area.filter(|_| frame.is_popover);
        let pointer_distance = self.pointer_distance().unwrap_or(0);
        self.presence().appear(frame.is_popover, pointer_distance);
        // A window in the wrong place is better than none.
        let _ = self.take_shape(&frame);
        let _ = self.native.show();
        // A window manager places a window afresh each time that it is shown.
        if let Some(area) = frame.area.filter(|_| cfg!(target_os = "linux")) {
            let _ = self.native.set_position(PhysicalPosition::new(area.x, area.y));
        }
    }

    fn take_shape(&self, &Frame { area, is_popover }: &Frame) -> tauri::Result<()> {
        let native = &self.native;
        native.set_background_color(Some(if native.theme()? == Theme::Dark { DARK } else { LIGHT }))?;
        native.set_decorations(!is_popover)?;
        native.set_always_on_top(is_popover)?;
        native.set_visible_on_all_workspaces(is_popover)?;
        native.set_skip_taskbar(is_popover)?;
        native.set_min_size((!is_popover).then_some(SMALLEST))?;
        let Some(Area { x, y, width, height }) = area else { return Ok(()) };
        if IS_LAID_OUT_IN_POINTS {
            // macOS keeps the lower corner in place when the size changes.
            native.set_size(LogicalSize::new(width, height))?;
            return native.set_position(LogicalPosition::new(x, y));
        }
        // Arriving on a monitor of another scale makes Windows resize the window, and move it.
        native.set_position(PhysicalPosition::new(x, y))?;
        native.set_size(PhysicalSize::new(width, height))?;
        native.set_position(PhysicalPosition::new(x, y))
    }

    pub(crate) fn hide(&self) {
        let was_shown = std::mem::take(&mut self.presence().is_shown);
        if was_shown {
            self.tell(Update::Hidden);
            system::hide(&self.native);
        }
        self.linger();
    }

    /// The window also loses the focus to its own lists and menus, and to the system's keyboard shortcuts. It is still
    /// the one in front then, and no event comes if it stops being that.
    fn see_where_the_focus_went(&self) {
        if self.has_focus.load(Relaxed) || !self.presence().is_shown {
            return;
        }
        let is_approaching = |distance| self.presence().is_pointer_approaching(distance, Instant::now());
        if system::is_in_front(&self.native) || self.pointer_distance().is_some_and(is_approaching) {
            return self.later(BETWEEN_LOOKS_AT_THE_FOCUS, Self::see_where_the_focus_went);
        }
        let closes = self.presence().leave(Instant::now());
        if closes {
            self.hide();
        }
    }

    fn pointer_distance(&self) -> Option<i32> {
        let area = (*self.popover_area.lock().unwrap_or_else(PoisonError::into_inner))?;
        Some(area.distance_to(pointer_on_x11(self.native.app_handle())?))
    }

    fn linger(&self) {
        if self.presence().is_shown {
            return;
        }
        if self.has_lost_tray.load(Relaxed) {
            return self.native.app_handle().exit(0);
        }
        let this_time = self.lingerings.fetch_add(1, Relaxed) + 1;
        self.later(LINGERING, move |window| {
            if window.lingerings.load(Relaxed) == this_time && !window.presence().is_shown {
                let _ = orders::write(io::stdout(), &Report::Idle { orders_read: window.orders_read.load(Relaxed) });
            }
        });
    }

    fn later(&self, delay: Duration, work: impl FnOnce(&Self) + Send + 'static) {
        let app = self.native.app_handle().clone();
        thread::spawn(move || {
            thread::sleep(delay);
            with(&app, work);
        });
    }

    fn tell(&self, update: Update) {
        self.native.state::<PageLink>().tell(update);
    }
}
