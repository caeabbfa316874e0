//! Drawing the icon, its tooltip and its menu.

use std::{
    thread,
    time::{Duration, Instant},
};

use tellwatch_desktop::{NAME, orders::Anchor};
use tray_icon::{TrayIcon, TrayIconBuilder, TrayIconEvent, menu::MenuEvent};

use crate::{
    event::{Event, Post},
    menu::Appearance,
    native_menu::{self, NativeMenu},
    picture::Picture,
    system,
};

const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(60);

pub(crate) struct Icon {
    post: Post,
    /// Made at the first drawing, so that it never shows a state that the engine has not given.
    native: Option<(TrayIcon, NativeMenu)>,
    screen: Screen<Appearance>,
    retry_delay: Duration,
    is_retry_coming: bool,
}

/// What should be on the screen, and what is known to be.
struct Screen<T> {
    wanted: Option<T>,
    drawn: Option<T>,
}

impl<T: Clone + PartialEq> Screen<T> {
    /// `draw` is given what is there, to leave out what is the same. After a failure that is unknown.
    fn update<E>(&mut self, draw: impl FnOnce(Option<&T>, &T) -> Result<(), E>) -> Result<(), E> {
        let Some(wanted) = self.wanted.as_ref().filter(|_| self.wanted != self.drawn) else { return Ok(()) };
        draw(self.drawn.take().as_ref(), wanted)?;
        self.drawn = Some(wanted.clone());
        Ok(())
    }
}

impl Icon {
    pub(crate) fn new(post: Post) -> Self {
        let (pointer, menu) = (post.clone(), post.clone());
        TrayIconEvent::set_event_handler(Some(move |event| pointer(Event::Pointer(event, Instant::now()))));
        let chosen = move |event: MenuEvent| {
            if let Some(action) = native_menu::action(&event) {
                menu(Event::Chosen(action));
            }
        };
        // The library's two versions, in Cargo.toml, differ only in this.
        #[cfg(not(target_os = "linux"))]
        let chosen = std::sync::Arc::new(chosen);
        MenuEvent::set_event_handler(Some(chosen));
        let screen = Screen { wanted: None, drawn: None };
        Self { post, native: None, screen, retry_delay: FIRST_RETRY, is_retry_coming: false }
    }

    pub(crate) fn show(&mut self, appearance: Appearance) {
        self.screen.wanted = Some(appearance);
        self.update();
    }

    pub(crate) fn try_again(&mut self) {
        self.is_retry_coming = false;
        self.update();
    }

    /// The icon's middle, where the system tells.
    pub(crate) fn anchor(&self) -> Option<Anchor> {
        let (icon, _) = self.native.as_ref()?;
        let (rect, pixels_per_unit) = (icon.rect()?, system::pixels_per_unit(icon)?);
        let middle = |start: f64, length: u32| ((start + f64::from(length) / 2.0) / pixels_per_unit) as i32;
        Some((middle(rect.position.x, rect.size.width), middle(rect.position.y, rect.size.height)))
    }

    pub(crate) fn remove(&mut self) {
        self.native = None;
    }

    /// Windows refuses changes while its taskbar restarts, and the old picture comes back with the taskbar.
    fn update(&mut self) {
        let Err(cause) = self.screen.update(|before, now| draw(&mut self.native, before, now)) else {
            return self.retry_delay = FIRST_RETRY;
        };
        if self.is_retry_coming {
            return;
        }
        if self.retry_delay == FIRST_RETRY {
            tracing::warn!("the tray icon could not be drawn: {cause}");
        }
        let (post, delay) = (self.post.clone(), self.retry_delay);
        thread::spawn(move || {
            thread::sleep(delay);
            post(Event::DrawAgain);
        });
        self.is_retry_coming = true;
        self.retry_delay = LONGEST_RETRY.min(delay * 2);
    }
}

fn draw(
    native: &mut Option<(TrayIcon, NativeMenu)>,
    before: Option<&Appearance>,
    now: &Appearance,
) -> anyhow::Result<()> {
    let Some((icon, menu)) = native else {
        *native = Some(create(now)?);
        return Ok(());
    };
    if before.is_none_or(|before| before.picture != now.picture) {
        #[cfg(target_os = "macos")]
        icon.set_icon_templated(Some(now.picture.image()?))?;
        #[cfg(not(target_os = "macos"))]
        icon.set_icon(Some(now.picture.image()?))?;
    }
    if before.is_none_or(|before| title(before) != title(now)) {
        icon.set_title(Some(title(now)));
    }
    if before.is_none_or(|before| before.tooltip != now.tooltip) {
        icon.set_tooltip(Some(system::tooltip(&now.tooltip)))?;
    }
    menu.change_to(&now.menu)
}

fn create(appearance: &Appearance) -> anyhow::Result<(TrayIcon, NativeMenu)> {
    let mut menu = NativeMenu::default();
    menu.change_to(&appearance.menu)?;
    let builder = TrayIconBuilder::new()
        .with_id("tellwatch")
        .with_title(title(appearance))
        .with_tooltip(system::tooltip(&appearance.tooltip))
        .with_menu(Box::new(menu.root()))
        .with_menu_on_left_click(false);
    #[cfg(target_os = "macos")]
    let builder = builder.with_icon_templated(appearance.picture.image()?);
    #[cfg(not(target_os = "macos"))]
    let builder = builder.with_icon(appearance.picture.image()?);
    Ok((builder.build()?, menu))
}

/// macOS shows the title beside the icon. Linux heads the tooltip with it, and shows none without one.
fn title(appearance: &Appearance) -> String {
    match appearance.unseen {
        _ if Picture::HOLDS_THE_COUNT => NAME.into(),
        0 => String::new(),
        unseen => tellwatch_words::Value::from(unseen).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_drawing_is_not_taken_for_done() {
        let mut screen = Screen { wanted: Some("1 new"), drawn: Some("no mail") };
        assert!(screen.update(|_, _| Err(())).is_err());
        let mut drawings = Vec::new();
        for _ in 0..2 {
            let draw = |before: Option<&&'static str>, now: &&'static str| {
                drawings.push((before.copied(), *now));
                Ok::<(), ()>(())
            };
            screen.update(draw).unwrap();
        }
        assert_eq!(drawings, [(None, "1 new")]);
    }
}
