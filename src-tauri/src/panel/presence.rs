//! Whether the window should be on the screen, as plain logic.

use std::time::{Duration, Instant};

/// Pressing the icon takes the focus on some systems, and the click comes only with the release.
const PRESS_TO_RELEASE: Duration = Duration::from_millis(300);
/// How long a pointer that is on its way to the popover may come no closer.
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Presence {
    pub(crate) is_shown: bool,
    /// The window sits by the icon, has no frame, and closes when the user turns to another.
    pub(crate) is_popover: bool,
    /// The page expects the user to fetch a file from another window.
    pub(crate) stays_open: bool,
    pub(crate) is_choosing_file: bool,
    /// It has had the focus since it was shown. Until then, being without it means nothing.
    pub(crate) had_focus: bool,
    /// The pointer's shortest known distance from the popover since that was shown.
    nearest: i32,
    came_closer_at: Option<Instant>,
    left_at: Option<Instant>,
    last_click_opened: bool,
}

impl Presence {
    pub(crate) fn appear(&mut self, is_popover: bool, pointer_distance: i32) {
        (self.is_shown, self.is_popover, self.had_focus) = (true, is_popover, false);
        (self.nearest, self.came_closer_at) = (pointer_distance, None);
    }

    /// Where the focus follows the mouse, each window that the pointer crosses on its way to the popover takes the
    /// focus. That must not close the popover.
    pub(crate) fn is_pointer_approaching(&mut self, distance: i32, now: Instant) -> bool {
        if distance < self.nearest {
            (self.nearest, self.came_closer_at) = (distance, Some(now));
        }
        self.came_closer_at.is_some_and(|at| now - at < LONGEST_PAUSE)
    }

    /// True if the click opens the window or brings it to the front, and false if it closes it.
    pub(crate) fn click(&mut self, is_second_of_two: bool, is_in_front: bool, now: Instant) -> bool {
        let was_just_left = self.left_at.take().is_some_and(|at| now - at < PRESS_TO_RELEASE);
        if !is_second_of_two {
            // A user who clicks again while the window is still on its way wants it no less.
            let is_in_view = self.is_shown && (is_in_front || self.is_popover && self.had_focus);
            self.last_click_opened = !is_in_view && !was_just_left;
        }
        self.last_click_opened
    }

    /// The user has turned to another window. True if that closes this one.
    pub(crate) fn leave(&mut self, now: Instant) -> bool {
        if !self.is_shown || !self.had_focus {
            return false;
        }
        self.left_at = Some(now);
        self.is_popover && !self.stays_open && !self.is_choosing_file
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_use(is_popover: bool) -> Presence {
        Presence { is_shown: true, had_focus: true, is_popover, ..Presence::default() }
    }

    #[test]
    fn a_double_click_does_what_its_first_half_did() {
        let (mut presence, now) = (Presence::default(), Instant::now());
        assert!(presence.click(false, false, now));
        (presence.is_shown, presence.is_popover, presence.had_focus) = (true, true, true);
        // The second press takes the focus.
        assert!(presence.leave(now));
        assert!(presence.click(true, false, now));

        assert!(!presence.click(false, true, now));
        presence.is_shown = false;
        assert!(!presence.click(true, false, now));
    }

    #[test]
    fn a_click_does_not_close_a_window_that_is_still_on_its_way() {
        assert!(Presence { had_focus: false, ..in_use(true) }.click(false, false, Instant::now()));
    }

    #[test]
    fn the_press_that_closed_it_does_not_open_it_again_and_a_later_one_does() {
        for (milliseconds, opens) in [(100, false), (1000, true)] {
            let (mut presence, now) = (in_use(true), Instant::now());
            assert!(presence.leave(now));
            presence.is_shown = false;
            assert_eq!(presence.click(false, false, now + Duration::from_millis(milliseconds)), opens);
        }
    }

    #[test]
    fn a_click_closes_a_framed_window_that_was_in_front_and_raises_one_that_was_not() {
        let now = Instant::now();
        assert!(!in_use(false).click(false, true, now));
        assert!(in_use(false).click(false, false, now));

        let mut pressed_on_the_taskbar = in_use(false);
        assert!(!pressed_on_the_taskbar.leave(now));
        assert!(!pressed_on_the_taskbar.click(false, false, now));
    }

    #[test]
    fn a_popover_waits_for_a_pointer_that_comes_closer_and_for_no_other() {
        let (mut presence, now) = (Presence::default(), Instant::now());
        presence.appear(true, 24);
        assert!(!presence.is_pointer_approaching(24, now));
        assert!(!presence.is_pointer_approaching(300, now));

        assert!(presence.is_pointer_approaching(6, now));
        assert!(presence.is_pointer_approaching(6, now + LONGEST_PAUSE / 2));
        assert!(!presence.is_pointer_approaching(6, now + LONGEST_PAUSE));
    }

    #[test]
    fn a_popover_stays_while_a_file_is_fetched_and_until_it_has_had_the_focus() {
        let now = Instant::now();
        assert!(!Presence { stays_open: true, ..in_use(true) }.leave(now));
        assert!(!Presence { is_choosing_file: true, ..in_use(true) }.leave(now));
        assert!(!Presence { had_focus: false, ..in_use(true) }.leave(now));
    }
}
