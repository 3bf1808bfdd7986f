//! The palette, for terminals and for pictures.

use anstyle::{AnsiColor, Style};

/// A colour. In pictures these are Okabe and Ito's, which colour-blind readers can tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// For what hardly matters.
    Grey,
    /// Ordinary text in a terminal; nearly black in a picture.
    Plain,
    /// A light blue.
    Sky,
    /// A dark blue.
    Blue,
    /// A yellowish orange.
    Orange,
    /// A reddish orange.
    Vermilion,
}

impl Ink {
    pub(crate) fn terminal_style(self) -> Style {
        match self {
            Self::Grey => Style::new().dimmed(),
            Self::Plain => Style::new(),
            Self::Sky => AnsiColor::Cyan.on_default(),
            Self::Blue => AnsiColor::BrightBlue.on_default().bold(),
            Self::Orange => AnsiColor::Yellow.on_default().bold(),
            Self::Vermilion => AnsiColor::Red.on_default().bold(),
        }
    }

    pub(crate) fn hex(self) -> &'static str {
        match self {
            Self::Grey => "#b8bec6",
            Self::Plain => "#39414b",
            Self::Sky => "#56b4e9",
            Self::Blue => "#0072b2",
            Self::Orange => "#e69f00",
            Self::Vermilion => "#d55e00",
        }
    }

    /// The colour of text that stands on this ink.
    pub(crate) fn contrast_hex(self) -> &'static str {
        match self {
            Self::Plain | Self::Blue => "#fff",
            Self::Grey | Self::Sky | Self::Orange | Self::Vermilion => "#000",
        }
    }
}
