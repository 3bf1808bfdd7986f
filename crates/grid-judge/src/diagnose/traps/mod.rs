//! Code that compiles, and does not do what it seems to: `[[0] * n] * n`, `0 < a < n` in C++.
//!
//! Such code is often harmless, so it is blamed only if a mended copy behaves differently, and no
//! worse. Whatever else is wrong, that can be seen; and then the rest can be diagnosed.

mod advice;
mod collections;
mod spelling;

use anyhow::Result;

use super::sample::{Contrast, Sample};
use super::{Barred, Cause, Diagnosis, Subject, variants};
use crate::code::{Code, Splice, apply};
use crate::judge::{Judge, Trial};
use crate::problems::{Mistake, Stage, WRAPS_AROUND};

const CASES: usize = 80;

/// Looks for a trap at one token, and gives the way out.
type Finder = fn(&Code, usize) -> Option<Vec<Splice>>;

struct Trap {
    mistake: &'static Mistake,
    find: Finder,
    /// Nobody means this. Otherwise, the mended copy must be plainly better.
    is_never_meant: bool,
}

static TRAPS: [Trap; 18] = [
    Trap::never_meant(&advice::ROWS_SHARED, collections::rows_shared),
    Trap::never_meant(&advice::LIST_SHARED, collections::list_shared),
    Trap::never_meant(&advice::QUEUE_SIZE_CHANGES, collections::queue_size_changes),
    Trap::never_meant(&advice::HEAP_NOT_KEPT, collections::heap_not_kept),
    Trap::never_meant(&advice::ARRAY_PARTLY_CLEARED, collections::array_partly_cleared),
    Trap::never_meant(&advice::AMBIGUOUS_KEY, collections::ambiguous_key),
    Trap::never_meant(&advice::HASH_CODE_MISSING, collections::hash_code_missing),
    Trap::never_meant(&WRAPS_AROUND, collections::negative_index),
    Trap::never_meant(&advice::BOOLEAN_COMPARATOR, collections::boolean_comparator),
    Trap::seldom_meant(&advice::SORTED_AS_TEXT, collections::sorted_as_text),
    Trap::never_meant(&advice::COMPARED_BY_IDENTITY, spelling::compared_by_identity),
    Trap::never_meant(&advice::CHAINED_COMPARISON, spelling::chained_comparison),
    Trap::never_meant(&advice::STRAY_SEMICOLON, spelling::stray_semicolon),
    Trap::never_meant(&advice::STATEMENT_WITHOUT_EFFECT, spelling::statement_without_effect),
    Trap::seldom_meant(&advice::VARIABLE_SHADOWED, spelling::variable_shadowed),
    Trap::seldom_meant(&advice::ROUNDED_DOWN, spelling::rounded_down),
    Trap::never_meant(&advice::OUTPUT_NOT_FLUSHED, spelling::output_not_flushed),
    Trap::never_meant(&advice::NUMBER_WRITTEN_AS_CHARACTER, spelling::number_as_character),
];

/// One place in a source that looks like a trap.
pub(crate) struct Sighting {
    trap: &'static Trap,
    line: usize,
    /// What mends it.
    pub(crate) splices: Vec<Splice>,
}

pub(crate) fn sightings(code: &Code) -> Vec<Sighting> {
    if code.is_vast() {
        return Vec::new();
    }
    let at = |(index, trap): (usize, &'static Trap)| {
        Some(Sighting { splices: (trap.find)(code, index)?, trap, line: code.tokens[index].line })
    };
    let barred = Barred::of(code);
    let places = (0..code.tokens.len()).flat_map(|index| TRAPS.iter().map(move |it| (index, it)));
    places.filter_map(at).filter(|it| !barred.touches(&it.splices)).collect()
}

/// The traps that the program fell into, and the mistakes that show once those are mended.
pub(super) fn sprung(
    judge: &Judge,
    failure: &Trial,
    subject: Subject,
) -> Result<Option<Vec<Cause>>> {
    let (mut causes, mut mends, text) = (Vec::new(), Vec::new(), &subject.source.text);
    let sightings = sightings(&subject.source.code());
    if sightings.is_empty() {
        return Ok(None);
    }
    let texts: Vec<String> =
        sightings.iter().map(|it| apply(text, &it.splices).unwrap_or_default()).collect();
    let sample = Sample::take(judge, failure, Stage::Ordinary, CASES, 0)?;
    for (sighting, draft) in sightings.iter().zip(subject.workshop.drafts(text, &texts)?) {
        if let Some(draft) = draft
            && sighting.trap.is_borne_out(&sample.contrast(&judge.facing(&draft))?)
        {
            causes.push(Cause::of(sighting.trap.mistake).at([sighting.line]));
            mends.extend(&sighting.splices);
        }
    }
    if let Some(mended) = apply(text, mends).filter(|_| !causes.is_empty())
        && let Some(draft) = subject.draft(mended)?
    {
        let judge = judge.facing(&draft);
        causes.extend(
            variants::in_the_rest(&judge, &sample.contrast(&judge)?, Stage::Ordinary)?.causes,
        );
    }
    Ok(Some(causes).filter(|it| !it.is_empty()))
}

impl Sighting {
    pub(crate) fn is_blamed_in(&self, diagnosis: &Diagnosis) -> bool {
        let name = Some(self.trap.mistake.name);
        diagnosis.causes.iter().any(|it| it.name == name && it.lines.contains(&self.line))
    }
}

impl Trap {
    const fn never_meant(mistake: &'static Mistake, find: Finder) -> Self {
        Self { mistake, find, is_never_meant: true }
    }

    const fn seldom_meant(mistake: &'static Mistake, find: Finder) -> Self {
        Self { mistake, find, is_never_meant: false }
    }

    /// A program that fails most cases passes a few by luck, which its mended copy may lack.
    fn is_borne_out(&self, &Contrast { failing, mended, changed, broken, .. }: &Contrast) -> bool {
        match self.is_never_meant {
            true => changed > 0 && broken <= mended + failing / 8,
            false => mended > 8 * broken,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::code::Syntax::{self, Indents, Lines, Semicolons};

    /// The names of the traps in `text`, and the text with all of them mended.
    fn mended(text: &str, syntax: Syntax) -> (Vec<&'static str>, String) {
        let sightings = sightings(&Code::new(text, syntax));
        let names = sightings.iter().map(|it| it.trap.mistake.name).collect();
        (names, apply(text, sightings.iter().flat_map(|it| &it.splices)).unwrap())
    }

    #[test]
    fn each_trap_is_seen_and_mended_and_its_mend_is_no_trap() {
        let java = |body: &str| format!("import java.io.*;\nPrintWriter w; Integer k;\n{body}\n");
        let check = |name, syntax, wrong: &str, right: &str| {
            assert_eq!(mended(wrong, syntax), (vec![name], right.to_owned()));
            assert_eq!(mended(right, syntax).0, [""; 0], "{right}");
        };
        for (name, syntax, wrong, right) in [
            ("rows-shared", Indents, "a = [[0] * n] * m", "a = [[0] * n for _ in range(m)]"),
            ("rows-shared", Lines, "a.fill([])", "a.fill().map(() => [])"),
            ("list-shared", Indents, "b = []\na = b\nb.clear()", "b = []\na = b\nb = []"),
            ("heap-not-kept", Indents, "h.append(1)\nheappop(h)", "heappush(h, 1)\nheappop(h)"),
            ("heap-not-kept", Indents, "h = f()\nheappop(h)", "h = f()\nheapify(h)\nheappop(h)"),
            ("ambiguous-key", Lines, "f(`${r}${c}`, a + '' + b)", "f(`${r},${c}`, a + \",\" + b)"),
            ("boolean-comparator", Lines, "a.sort((p, q) => p < q)", "a.sort((p, q) => q - p)"),
            ("sorted-as-text", Lines, "a.sort()", "a.sort((a, b) => a - b)"),
            (
                "wraps-around",
                Indents,
                "try:\n f(a[r][c])\nexcept IndexError: pass",
                "try:\n if min(r, c) < 0: raise IndexError\n f(a[r][c])\nexcept IndexError: pass",
            ),
            ("rounded-down", Indents, "t = hp // dps", "t = (hp + dps - 1) // dps"),
            ("chained-comparison", Semicolons, "f(0 <= r < n);", "f(0 <= r && r < n);"),
            ("stray-semicolon", Semicolons, "if (a); { b++; }", "if (a) { b++; }"),
            ("statement-without-effect", Indents, "a[i] == 0", "a[i] = 0"),
            ("statement-without-effect", Indents, "seen.clear", "seen.clear()"),
            ("variable-shadowed", Lines, "let r; { let r = 1; }", "let r; { r = 1; }"),
            (
                "array-partly-cleared",
                Semicolons,
                "int a[9]; memset(a, 0, n);",
                "int a[9]; memset(a, 0, sizeof(a));",
            ),
            (
                "queue-size-changes",
                Semicolons,
                "for (int i = 0; i < q.size(); i++) { q.pop(); }",
                "for (int i = 0, ring = q.size(); i < ring; i++) { q.pop(); }",
            ),
        ] {
            check(name, syntax, wrong, right);
        }
        for (name, wrong, right) in [
            ("compared-by-identity", "f(k != a[i]);", "f(!k.equals(a[i]));"),
            (
                "hash-code-missing",
                "boolean equals(Object o) { return o.x == x; }",
                "boolean equals(Object o) { return o.x == x; }\npublic int hashCode() { return java.util.Objects.hash(x); }",
            ),
            ("output-not-flushed", "w.print(1);", "w.print(1);\nw.flush();"),
            (
                "number-written-as-character",
                "w.write(n); w.close();",
                "w.write(String.valueOf(n)); w.close();",
            ),
        ] {
            check(name, Semicolons, &java(wrong), &java(right));
        }
    }

    #[test]
    fn what_only_looks_like_a_trap_is_none() {
        for (text, syntax) in [
            ("if 0 <= r < n: a = [[0] * n for _ in b]", Indents),
            ("for (int i = 0; i < q.size(); i++) { q.push_back(1); }", Semicolons),
            ("do { a++; } while (b); void f(int *p) { memset(p, 0, n); }", Semicolons),
            ("import java.util.*; int a, b; boolean c = a == b;", Semicolons),
            ("{ int r = 1; } { int r = 2; }", Semicolons),
        ] {
            assert_eq!(mended(text, syntax).0, [""; 0], "{text}");
        }
    }
}
