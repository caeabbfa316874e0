//! Which picture the icon shows. `scripts/icons` draws them.

use std::io::Cursor;

use anyhow::Context;
use tellwatch_engine::view::{Claim, Icon, Verdict};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Picture {
    Quiet,
    NewMail(Count),
    NewMailAndTrouble(Count),
    /// A way of working that the user has accepted, so it carries no warning sign.
    OnlyWithQmail,
    PartlyWatched,
    NotWatching,
    Snoozed,
}

/// The place among the counted pictures: 1 to 9, and then "9+".
type Count = usize;
const COUNTS: u32 = 10;

macro_rules! png {
    ($name:literal) => {
        match Picture::HOLDS_THE_COUNT {
            true => png!($name, ""),
            false => png!($name, "-template"),
        }
    };
    ($name:literal, $ending:expr) => {
        &include_bytes!(concat!("../../../icons/generated/tray/", $name, $ending, ".png"))[..]
    };
    ($name:literal, $count:ident of $($ending:literal)*) => {
        match Picture::HOLDS_THE_COUNT {
            true => [$(png!($name, $ending)),*][$count],
            false => png!($name, "-template"),
        }
    };
}

impl Picture {
    /// macOS wants a picture of one colour, and writes the count beside it.
    pub(crate) const HOLDS_THE_COUNT: bool = !cfg!(target_os = "macos");

    pub(crate) fn of(verdict: &Verdict) -> Self {
        let count = verdict.unseen.clamp(1, COUNTS) as Count - 1;
        match verdict.icon {
            Icon::Quiet => Self::Quiet,
            Icon::NewMail => Self::NewMail(count),
            Icon::NewMailAndTrouble => Self::NewMailAndTrouble(count),
            Icon::PartlyWatched if verdict.claim == Claim::OnlyWithQmail && !verdict.trouble => Self::OnlyWithQmail,
            // That picture has the warning sign.
            Icon::PartlyWatched | Icon::NeedsAction => Self::PartlyWatched,
            Icon::NotWatching => Self::NotWatching,
            Icon::Snoozed => Self::Snoozed,
        }
    }

    pub(crate) fn image(self) -> anyhow::Result<tray_icon::Icon> {
        let mut reader = png::Decoder::new(Cursor::new(self.png())).read_info()?;
        let mut pixels = vec![0; reader.output_buffer_size().context("the picture is too large")?];
        let frame = reader.next_frame(&mut pixels)?;
        Ok(tray_icon::Icon::from_rgba(pixels, frame.width, frame.height)?)
    }

    fn png(self) -> &'static [u8] {
        match self {
            Self::Quiet => png!("quiet"),
            Self::NewMail(count) => png!("new_mail", count of "-1" "-2" "-3" "-4" "-5" "-6" "-7" "-8" "-9" "-more"),
            Self::NewMailAndTrouble(count) => {
                png!("new_mail_and_trouble", count of "-1" "-2" "-3" "-4" "-5" "-6" "-7" "-8" "-9" "-more")
            }
            Self::OnlyWithQmail => png!("only_with_qmail"),
            Self::PartlyWatched => png!("partly_watched"),
            Self::NotWatching => png!("not_watching"),
            Self::Snoozed => png!("snoozed"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(icon: &str, claim: &str, trouble: bool, unseen: u32) -> Picture {
        let verdict = serde_json::json!({
            "icon": icon, "claim": claim, "trouble": trouble, "unseen": unseen,
            "needs_action": false, "coverage": "partial", "headline": "", "detail": "",
        });
        Picture::of(&serde_json::from_value(verdict).unwrap())
    }

    #[test]
    fn each_count_up_to_nine_has_its_own_picture_and_the_rest_share_one() {
        for icon in ["new_mail", "new_mail_and_trouble"] {
            let counted = |unseen| picture(icon, "new_mail", false, unseen);
            let different: std::collections::HashSet<_> = (1..=10).map(|unseen| counted(unseen).png()).collect();
            assert_eq!(different.len(), if Picture::HOLDS_THE_COUNT { 10 } else { 1 });
            assert_eq!(counted(10), counted(u32::MAX));
            assert!((0..=10).all(|unseen| counted(unseen).image().is_ok()));
        }
    }

    #[test]
    fn an_accepted_locked_coin_is_calm_unless_something_else_is_wrong() {
        assert_eq!(picture("partly_watched", "only_with_qmail", false, 0), Picture::OnlyWithQmail);
        assert_eq!(picture("partly_watched", "only_with_qmail", true, 0), Picture::PartlyWatched);
        assert_eq!(picture("partly_watched", "earlier_unchecked", false, 0), Picture::PartlyWatched);
        assert!(Picture::OnlyWithQmail.image().is_ok());
    }
}
