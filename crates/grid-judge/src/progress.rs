//! A bar on standard error, if that is a terminal.

use grid_io::{Lang, Text};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Shows what the judge is doing, and how far it has come.
#[derive(Clone)]
pub struct Progress {
    bar: ProgressBar,
    lang: Lang,
}

impl Progress {
    /// One that shows nothing.
    pub fn hidden() -> Self {
        Self { bar: ProgressBar::hidden(), lang: Lang::default() }
    }

    pub(crate) fn new(lang: Lang) -> Self {
        let style =
            ProgressStyle::with_template("{msg} [{bar:40}]").expect("the template is valid");
        let bar = ProgressBar::no_length().with_style(style.progress_chars("=> "));
        Self { bar: bar.with_finish(ProgressFinish::AndClear), lang }
    }

    pub(crate) fn begin(&self, activity: &Text, steps: usize) {
        self.bar.reset();
        self.bar.set_length(steps as u64);
        self.bar.set_message(activity.get(self.lang).to_owned());
    }

    pub(crate) fn advance(&self, steps: usize) {
        self.bar.inc(steps as u64);
    }

    /// Takes the bar off the screen until the next activity begins.
    pub(crate) fn clear(&self) {
        self.bar.finish_and_clear();
    }
}
