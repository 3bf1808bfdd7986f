//! The names that a learner mixes up: `nx` and `ny`, `n` and `m`, `row` and `col`, `nx` and `x`.

const PAIRS: [[&str; 2]; 11] = [
    ["x", "y"],
    ["r", "c"],
    ["R", "C"],
    ["i", "j"],
    ["n", "m"],
    ["N", "M"],
    ["h", "w"],
    ["row", "col"],
    ["Row", "Col"],
    ["rows", "cols"],
    ["first", "second"],
];

/// The name for the other axis: `ny` for `nx`.
pub(super) fn other_axis(name: &str) -> Option<String> {
    for [one, other] in PAIRS {
        for (from, to) in [(one, other), (other, one)] {
            let Some(stem) = name.strip_suffix(from) else { continue };
            if stem.len() <= 1 || stem.ends_with('_') || from.len() > 1 {
                return Some(format!("{stem}{to}"));
            }
        }
    }
    None
}

/// The name for this cell, from that for the next: `x` for `nx`.
pub(super) fn this_cell(name: &str) -> Option<String> {
    let rest = name.strip_prefix('n')?;
    other_axis(rest)?;
    Some(rest.to_owned())
}
