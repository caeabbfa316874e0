//! Where the panel goes: by the icon, and wholly inside the work area.

use tauri::{PhysicalPosition, PhysicalRect, PhysicalSize};

use super::Anchor;

const MARGIN: i32 = 8;

pub(super) fn beside(
    anchor: Anchor,
    wanted: PhysicalSize<i32>,
    area: &PhysicalRect<i32, u32>,
) -> (PhysicalPosition<i32>, PhysicalSize<i32>) {
    let room = area.size.cast::<i32>();
    let (x, width) = centred_within(anchor.x, wanted.width, area.position.x, room.width);
    let (y, height) = centred_within(anchor.y, wanted.height, area.position.y, room.height);
    (PhysicalPosition::new(x, y), PhysicalSize::new(width, height))
}

/// The icon lies outside the work area, so being pushed inside puts the panel against the icon's bar.
fn centred_within(centre: i32, wanted: i32, start: i32, room: i32) -> (i32, i32) {
    let length = wanted.min(room - 2 * MARGIN).max(1);
    ((centre - length / 2).min(start + room - MARGIN - length).max(start + MARGIN), length)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn place(anchor: (i32, i32), corner: (i32, i32), room: (u32, u32)) -> ((i32, i32), (i32, i32)) {
        let area = PhysicalRect { position: corner.into(), size: room.into() };
        let (corner, size) = beside(anchor.into(), (380, 560).into(), &area);
        (corner.into(), size.into())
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
}
