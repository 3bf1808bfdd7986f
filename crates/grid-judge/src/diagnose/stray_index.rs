//! An index outside its array: its value and the array's size, where the runtime tells them.

use grid_io::{Text, text};

use crate::finding::{Finding, Label};
use crate::problems::Mistake;
use crate::source::{Code, Form, Node};
use crate::toolchain::Source;

pub(crate) static OUT_OF_BOUNDS: Mistake = Mistake::general(
    "out-of-bounds",
    Text::new("An index is outside its array", "인덱스가 배열 범위를 벗어남"),
    "The program indexes outside an array, or into an empty one. Print the index and the array's \
     size just before that, and test the bounds before you index.",
    "배열 범위를 벗어난 곳이나 빈 배열에 접근합니다. 접근하기 직전의 인덱스와 배열의 크기를 출력해 \
     보고, 인덱스를 쓰기 전에 범위부터 검사하세요.",
);

/// For each runtime's message: the words before the index, and those before the size.
const WORDINGS: [(&str, &str); 6] = [
    ("runtime error: index ", " ["),
    ("Index ", " out of bounds for length "),
    ("Index: ", ", Size: "),
    ("but the index is ", "the len is "),
    ("__n (which is ", "size() (which is "),
    ("Exception: index ", "length "),
];

/// An index that an array does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StrayIndex {
    pub(crate) index: i64,
    /// How many items the array has.
    pub(crate) size: i64,
}

impl StrayIndex {
    /// The first that a runtime or a sanitizer tells of.
    pub(super) fn told_in(trace: &str) -> Option<Self> {
        trace.lines().find_map(|row| {
            WORDINGS.iter().find_map(|(before_index, before_size)| {
                let index = number_after(row, before_index)?;
                let size = number_after(row, before_size)?;
                (!(0..size).contains(&index)).then_some(Self { index, size })
            })
        })
    }

    /// The mistake, with advice that fits these values, and with them on its line if that is known.
    pub(crate) fn finding(self, line: Option<usize>) -> Finding {
        let label = |line| Label { text: Some(self.values()), ..Label::on(line) };
        let text = match line {
            Some(_) => self.advice(),
            None => {
                let values = self.values();
                let advice = self.advice();
                Text::from_fn(|lang| format!("{} ({})", advice.get(lang), values.get(lang)))
            }
        };
        let labels = Vec::from_iter(line.map(label));
        Finding { text: Some(text), labels, ..Finding::of(&OUT_OF_BOUNDS) }
    }

    pub(super) fn values(self) -> Text {
        let Self { index, size } = self;
        text!("index {index}, in an array of size {size}", "인덱스는 {index}, 배열의 크기는 {size}")
    }

    fn advice(self) -> Text {
        let last = self.size - 1;
        if self.index < 0 {
            Text::new(
                "The index is negative, so a larger array would not help. Test that it is at least \
                 0 before you use it.",
                "인덱스가 음수이므로 배열을 키워도 소용없습니다. 쓰기 전에 0 이상인지부터 검사하세요.",
            )
        } else if self.size == 0 {
            Text::new(
                "The array is empty. Test for that before you take an item from it.",
                "배열이 비어 있습니다. 원소를 꺼내기 전에 비었는지부터 검사하세요.",
            )
        } else {
            text!(
                "The last index of this array is {last}. If the program should never get past that, \
                 test the bounds before you index. If it should, the array needs more room.",
                "이 배열의 마지막 인덱스는 {last}입니다. 그 너머로 가면 안 되는 것이라면 접근하기 전에 \
                 범위부터 검사하고, 가야 하는 것이라면 배열을 더 크게 잡으세요."
            )
        }
    }
}

/// Adds the line that makes the array, if it is plain which array that is and its size may matter.
pub(super) fn add_the_array(finding: &mut Finding, source: &Source, stray: Option<StrayIndex>) {
    let Some(marked) = finding.labels.first() else { return };
    if finding.elsewhere.is_some() || stray.is_some_and(|stray| stray.index < 0) {
        return;
    }
    let code = source.code();
    let mut names = arrays_at(&code, marked);
    if let Some(stray) = stray.filter(|_| names.len() > 1) {
        let size = stray.size.to_string();
        let has_that_size = |made: Node| made.mentions(&size);
        names.retain(|name| making_of(&code, name).is_some_and(has_that_size));
    }
    let [name] = names[..] else { return };
    let Some(made) = making_of(&code, name).filter(|made| made.line() != marked.line) else {
        return;
    };
    let text = text!("`{name}` is made here", "`{name}` 배열을 만드는 곳");
    finding.labels.push(Label {
        line: made.line(),
        columns: Some(made.columns()),
        text: Some(text),
    });
}

/// The names of the arrays that are indexed at a label.
fn arrays_at<'a>(code: &'a Code, label: &Label) -> Vec<&'a str> {
    let mut names = Vec::new();
    for node in code.nodes().filter(|node| node.line() == label.line) {
        if label.columns.as_ref().is_some_and(|columns| *columns != node.columns()) {
            continue;
        }
        let mut array = node;
        while let Form::Index { base, .. } = array.form() {
            array = base;
        }
        if array != node && !names.contains(&array.text()) {
            names.push(array.text());
        }
    }
    names
}

/// The one place that gives a variable its value, or else its one declaration.
fn making_of<'a>(code: &'a Code, name: &str) -> Option<Node<'a>> {
    let mut values = Vec::new();
    let mut declarations = Vec::new();
    for node in code.nodes() {
        match node.form() {
            Form::Assign { target, .. } | Form::Declare { target, value: Some(_) }
                if target.text() == name =>
            {
                values.push(node)
            }
            Form::Declare { target, .. } if target.text() == name => declarations.push(node),
            _ => {}
        }
    }
    match (&values[..], &declarations[..]) {
        (&[only], _) | (&[], &[only]) => Some(only),
        _ => None,
    }
}

/// An unsigned index that went below 0 is given as the negative number that it was meant to be.
fn number_after(row: &str, words: &str) -> Option<i64> {
    let (_, rest) = row.split_once(words)?;
    let digits = rest.split(|c: char| !c.is_ascii_digit() && c != '-').next()?;
    digits.parse().ok().or_else(|| Some(digits.parse::<u64>().ok()?.cast_signed()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtime_tells_the_index_and_the_size() {
        for (message, index, size) in [
            ("a.c:9:14: runtime error: index 20 out of bounds for type 'int [20][30]'", 20, 20),
            (
                "java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 3",
                -1,
                3,
            ),
            ("java.lang.IndexOutOfBoundsException: Index: 0, Size: 0", 0, 0),
            ("index out of bounds: the len is 4 but the index is 18446744073709551615", -1, 4),
            ("vector::_M_range_check: __n (which is 7) >= this->size() (which is 5)", 7, 5),
        ] {
            assert_eq!(StrayIndex::told_in(message), Some(StrayIndex { index, size }), "{message}");
        }
        assert_eq!(StrayIndex::told_in("IndexError: list index out of range"), None);
    }
}
