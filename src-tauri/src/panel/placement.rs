//! Where the panel goes: by the icon, and wholly inside the work area. Lengths are in the units of [`Anchor`].

use tauri::{PhysicalPosition, PhysicalSize};
use tellwatch_desktop::orders::Anchor;

/// In points, which are the page's pixels.
pub(crate) const SIZE: (f64, f64) = (380.0, 560.0);
const MARGIN: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Area {
    /// The gap to a point, along the axis on which it is wider. It is 0 for a point inside.
    pub(crate) fn distance_to(&self, (x, y): Anchor) -> i32 {
        [self.x - x, x - self.x - self.width, self.y - y, y - self.y - self.height].into_iter().fold(0, i32::max)
    }
}

pub(crate) struct Screen {
    whole: Area,
    /// What the system's bars leave.
    work: Area,
    units_per_point: f64,
}

type Pixels = (PhysicalPosition<i32>, PhysicalSize<u32>);

impl Screen {
    /// Where monitors are laid out in points, Tauri multiplies each one's place by its own scale. Monitors of different
    /// scales then seem to overlap, so that is undone.
    pub(crate) fn new(whole: Pixels, work: Pixels, scale: f64, is_laid_out_in_points: bool) -> Self {
        let pixels_per_unit = if is_laid_out_in_points { scale } else { 1.0 };
        let area = |(corner, size): Pixels| {
            let (corner, size) = (corner.to_logical(pixels_per_unit), size.to_logical(pixels_per_unit));
            Area { x: corner.x, y: corner.y, width: size.width, height: size.height }
        };
        Self { whole: area(whole), work: area(work), units_per_point: scale / pixels_per_unit }
    }

    pub(crate) fn contains(&self, (x, y): Anchor) -> bool {
        let Area { width, height, .. } = self.whole;
        (self.whole.x..self.whole.x + width).contains(&x) && (self.whole.y..self.whole.y + height).contains(&y)
    }

    pub(crate) fn middle(&self) -> Anchor {
        (self.work.x + self.work.width / 2, self.work.y + self.work.height / 2)
    }

    /// `text_scale` is how much larger the system's text size makes the page.
    pub(crate) fn place(&self, anchor: Anchor, text_scale: f64) -> Area {
        let units = |points: f64| (points * text_scale * self.units_per_point).round() as i32;
        let (x, width) = centred_within(anchor.0, units(SIZE.0), self.work.x, self.work.width);
        let (y, height) = centred_within(anchor.1, units(SIZE.1), self.work.y, self.work.height);
        Area { x, y, width, height }
    }
}

/// The icon lies outside the work area, so being pushed inside puts the panel against the icon's bar.
fn centred_within(centre: i32, wanted: i32, start: i32, room: i32) -> (i32, i32) {
    let length = wanted.min(room - 2 * MARGIN).max(1);
    ((centre - length / 2).min(start + room - MARGIN - length).max(start + MARGIN), length)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screen(corner: (i32, i32), size: (u32, u32), scale: f64, in_points: bool) -> Screen {
        Screen::new((corner.into(), size.into()), (corner.into(), size.into()), scale, in_points)
    }

    fn plain(area: Area) -> ((i32, i32), (i32, i32)) {
        ((area.x, area.y), (area.width, area.height))
    }

    fn place(anchor: Anchor, corner: (i32, i32), room: (u32, u32)) -> ((i32, i32), (i32, i32)) {
        plain(screen(corner, room, 1.0, false).place(anchor, 1.0))
    }

    fn place_among(screens: &[Screen], anchor: Anchor) -> ((i32, i32), (i32, i32)) {
        plain(screens.iter().find(|screen| screen.contains(anchor)).unwrap().place(anchor, 1.0))
    }

    #[test]
    fn it_hangs_under_a_top_bar() {
        assert_eq!(place((900, 16), (0, 32), (1920, 1048)), ((710, 40), (380, 560)));
    }

    #[test]
    fn it_stands_on_a_bottom_bar_and_stays_out_of_the_corner() {
        assert_eq!(place((1900, 1060), (0, 0), (1920, 1040)), ((1532, 472), (380, 560)));
    }

    #[test]
    fn it_follows_a_side_bar_on_a_monitor_to_the_left() {
        assert_eq!(place((-1900, 500), (-1872, 0), (1872, 1080)), ((-1864, 220), (380, 560)));
    }

    #[test]
    fn it_shrinks_to_a_small_screen() {
        assert_eq!(place((780, 10), (0, 24), (800, 456)), ((412, 32), (380, 440)));
    }

    #[test]
    fn it_grows_with_the_text() {
        assert_eq!(plain(screen((0, 0), (3840, 2160), 1.0, false).place((2000, 0), 2.0)), ((1620, 8), (760, 1120)));
    }

    #[test]
    fn on_windows_it_stays_on_the_sharper_of_two_monitors() {
        let screens = [screen((0, 0), (1920, 1080), 1.0, false), screen((1920, 0), (3840, 2160), 2.0, false)];
        assert_eq!(place_among(&screens, (3000, 2150)), ((2620, 1032), (760, 1120)));
    }

    #[test]
    fn on_macos_it_stays_on_the_monitor_beside_a_retina_one() {
        let screens = [screen((0, 0), (2880, 1800), 2.0, true), screen((1440, 0), (1920, 1080), 1.0, true)];
        assert_eq!(place_among(&screens, (2500, 10)), ((2310, 8), (380, 560)));
        assert_eq!(place_among(&screens, (1200, 10)), ((1010, 8), (380, 560)));
    }
}
