//! A Java program in several files is one program, which goes by the file that has `main`.

use super::Work;
use crate::syntax::{Code, Syntax};
use crate::toolchain::Source;

pub(super) fn lacks_main(work: &Work) -> bool {
    source(work).is_some_and(|it| !it.code().contains("void main ("))
}

/// Drops each file without `main` whose class another file in its folder needs.
pub(super) fn drop_parts(class: &mut Vec<Work>) {
    let sources: Vec<Source> = class.iter().filter_map(source).collect();
    let is_needed = |work: &Work| {
        let name = work.name.file_stem().unwrap_or_default().to_string_lossy();
        let folder = work.file.as_ref().ok().and_then(|file| file.parent());
        let neighbours = sources.iter().filter(|it| it.path.parent() == folder);
        let needs = |code: Code| code.contains(&name) && !code.contains(&format!("class {name}"));
        neighbours.map(Source::code).any(needs)
    };
    class.retain(|work| !(lacks_main(work) && is_needed(work)));
}

fn source(work: &Work) -> Option<Source> {
    let source = Source::read(work.file.as_ref().ok()?, None).ok()?;
    (source.language.syntax == Syntax::Java).then_some(source)
}
