//! Fills in the files of `templates/`: the reports, the statements and the problem package.

use anyhow::Result;
use grid_io::Lang;
use include_dir::{Dir, include_dir};
use minijinja::Environment;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use serde_json::Value;

use crate::text::{BAD, BOLD, FAINT, GOOD, clip, pad, reveal, wrap};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// A template words its own text with `say(english, korean)`. In a page, every value is escaped.
pub(crate) fn render(name: &str, lang: Lang, values: &Value) -> Result<String> {
    let mut jinja = Environment::new();
    jinja.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    jinja.set_loader(|name| {
        Ok(TEMPLATES.get_file(name).and_then(|it| it.contents_utf8()).map(str::to_owned))
    });
    jinja.add_global("lang", lang.code());
    jinja.add_function("say", move |en: String, ko: String| lang.pick(en, ko));
    jinja.add_filter("printable", grid_io::escape_lines);
    jinja.add_filter("clip", clip);
    jinja.add_filter("pad", pad);
    jinja.add_filter("reveal", reveal);
    jinja.add_filter("wrap", wrap);
    for (name, style) in [("bold", BOLD), ("faint", FAINT), ("good", GOOD), ("bad", BAD)] {
        jinja.add_filter(name, move |text: &str| format!("{style}{text}{style:#}"));
    }
    Ok(jinja.get_template(name)?.render(Serde(values))?.trim().to_owned() + "\n")
}
