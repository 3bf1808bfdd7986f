//! The report for a person: the verdict, the cause, the counterexample, the steps, the patch.

mod counterexample;
mod findings;
mod repair;
mod verdict;

use anyhow::Result;
use grid_io::{Lang, Text, say};

use super::Saved;
use crate::report::Report;
use crate::text::{BOLD, show_path, wrap};

/// Puts one report into words. Each part ends in a blank line, or is empty.
#[derive(Clone, Copy)]
pub(crate) struct Prose<'a> {
    pub(crate) report: &'a Report,
    pub(crate) lang: Lang,
    /// Whether a finding that an edit proved shows that edit.
    pub(crate) shows_fixes: bool,
}

impl Prose<'_> {
    /// What can be said before a patch is looked for.
    pub(crate) fn diagnosis(self) -> Result<String> {
        Ok([self.verdict(), self.findings(), self.counterexample(), self.steps()?].concat())
    }

    /// All of it, with the patch beside the cause.
    pub(crate) fn whole(self) -> Result<String> {
        Ok([self.verdict(), self.findings(), self.repair(), self.counterexample(), self.steps()?]
            .concat())
    }

    /// Where the files are, and how to judge the program again.
    pub(crate) fn paths(self, saved: &Saved, command: &str) -> String {
        let (lang, page) = (self.lang, show_path(&saved.page));
        let input = saved
            .input
            .as_deref()
            .map(show_path)
            .map(|input| say!(lang, "The input is in {input}\n", "반례 파일: {input}\n"));
        input.unwrap_or_default()
            + &say!(
                lang,
                "For a browser, the report is in {page}\nTo judge the program again:\n  {command}\n",
                "브라우저로 보는 보고서: {page}\n다시 채점하려면:\n  {command}\n"
            )
    }

    fn title(self, en: &str, ko: &str) -> String {
        format!("{BOLD}{}{BOLD:#}\n", self.lang.pick(en, ko))
    }

    fn paragraph(self, text: &Text) -> String {
        wrap(&self.report.problem.say(text, self.lang)) + "\n"
    }
}
