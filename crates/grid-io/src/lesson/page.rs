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
        let heading = format!("<h1>{title}</h1>");
        let has_steps = self.steps().next().is_some();
        let body = if has_steps { self.player_under(&heading, PLAYER_ID) } else { heading };
        writeln!(f, "{body}</body>\n</html>")
    }
}
