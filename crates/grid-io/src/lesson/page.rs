//! A lesson as a page of its own.

use std::fmt;

use super::{HEAD, Lesson};
use crate::picture::escape_xml;

/// The player's name in the page's address, as in `#step=12`.
const PLAYER_ID: &str = "step";

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (lang, title) = (self.lang, escape_xml(&self.title));
        writeln!(
            f,
            r#"<!DOCTYPE html>
<html lang="{}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{}</style>
{HEAD}<body>"#,
            lang.code(),
            include_str!("page.css"),
        )?;
        let has_steps = self.steps().next().is_some();
        let mut heading = format!("<h1>{title}</h1>");
        if !self.report.is_empty() || !has_steps {
            writeln!(f, "<header>{heading}")?;
            if has_steps {
                let link = lang.pick("See it step by step", "한 단계씩 보기");
                writeln!(f, r##"<a href="#{PLAYER_ID}">{link} ↓</a>"##)?;
            }
            writeln!(f, "<pre>")?;
            for line in self.report.lines() {
                writeln!(f, "{}", escape_xml(&line.replace('\t', "    ")))?;
            }
            writeln!(f, "</pre></header>")?;
            heading.clear();
        }
        writeln!(f, "{}</body>\n</html>", self.player_under(&heading, PLAYER_ID))
    }
}
