//! The one form in which every part of the judge says what is wrong.

use std::ops::Range;

use grid_io::Text;

use crate::judge::Trial;
use crate::problems::Mistake;
use crate::problems::account::{Account, Fault, WrongStep};
use crate::source::{Node, Splice};
use crate::toolchain::Source;

/// More lines than this would be a list to search through.
const MOST_LABELS: usize = 3;

/// One thing that is wrong with a program, and one block of its report.
///
/// It may have a mistake's name, a wrong step, both or neither.
#[derive(Clone, Default)]
pub struct Finding {
    /// The known mistake that this is.
    pub(crate) mistake: Option<&'static Mistake>,
    /// The advice, or a fact that may lead to the mistake.
    pub(crate) text: Option<Text>,
    pub(crate) step: Option<Step>,
    /// A small case on which it shows. Without one, it is shown on the counterexample.
    pub(crate) trial: Option<Trial>,
    /// The first is the marked line. A report shows at most two more.
    pub(crate) labels: Vec<Label>,
    /// The edit of the source that proved it, if one did.
    pub(crate) fix: Vec<Splice>,
    /// Its place in another of the program's files, to which the labels lead.
    pub(crate) elsewhere: Option<Elsewhere>,
    /// It is a mistake in input or output, behind which the other findings were looked for.
    pub(crate) hides_the_rest: bool,
}

/// A place in a file other than the one that is judged.
#[derive(Clone)]
pub(crate) struct Elsewhere {
    pub(crate) source: Source,
    pub(crate) label: Label,
}

/// A step of the program's run that breaks the rules.
#[derive(Clone)]
pub(crate) struct Step {
    pub(crate) fault: Fault,
    /// What the program did, and what the rules want. It has neither advice nor a line's number.
    pub(crate) text: Text,
    /// The number of the meal, or the distance.
    pub(crate) index: usize,
    /// The program's run on the finding's case.
    pub(crate) account: Option<Account>,
    /// False if it was only inferred from the program's answers.
    pub(crate) is_seen: bool,
}

/// A place in the source, and what was seen there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    /// Counted from 1.
    pub(crate) line: usize,
    /// Bytes within that line. Without them, the whole line is meant.
    pub(crate) columns: Option<Range<usize>>,
    /// The values that were seen there.
    pub(crate) text: Option<Text>,
}

/// Findings, with each name once. The one to mend first comes first.
#[derive(Clone, Default)]
pub struct Findings(Vec<Finding>);

impl Finding {
    /// A known mistake, with its usual advice.
    pub(crate) fn of(mistake: &'static Mistake) -> Self {
        Self { mistake: Some(mistake), ..Self::fact(mistake.advice.clone()) }
    }

    /// A mistake that only follows from another. It is named, and gets no block.
    pub(crate) fn in_name_only(mistake: Option<&'static Mistake>) -> Self {
        Self { mistake, ..Self::default() }
    }

    pub(crate) fn fact(text: Text) -> Self {
        Self { text: Some(text), ..Self::default() }
    }

    /// The same finding on these whole lines, of which the first is the marked one.
    pub(crate) fn at(self, lines: impl IntoIterator<Item = usize>) -> Self {
        Self { labels: lines.into_iter().map(Label::on).collect(), ..self }
    }

    /// The same finding on this expression.
    pub(crate) fn under(self, node: Node) -> Self {
        Self { labels: vec![Label::under(node)], ..self }
    }

    pub(crate) fn name(&self) -> Option<&'static str> {
        self.mistake.map(|mistake| mistake.name)
    }

    pub(crate) fn fault(&self) -> Option<Fault> {
        self.step.as_ref().map(|step| step.fault)
    }

    /// If not, it is only a clue.
    pub(crate) fn is_a_mistake(&self) -> bool {
        self.mistake.is_some() || self.step.is_some()
    }

    pub(crate) fn is_only_a_name(&self) -> bool {
        self.text.is_none() && self.step.is_none() && self.labels.is_empty()
    }

    /// The labels that a report has room for.
    pub(crate) fn shown_labels(&self) -> &[Label] {
        &self.labels[..self.labels.len().min(MOST_LABELS)]
    }

    /// The lines of its labels, the marked one first.
    pub(crate) fn lines(&self) -> Vec<usize> {
        self.labels.iter().map(|label| label.line).collect()
    }

    fn says_the_same_as(&self, other: &Self) -> bool {
        if self.mistake.is_some() || other.mistake.is_some() {
            return self.name() == other.name();
        }
        let step = self.step.as_ref().map(|step| &step.text);
        let other_step = other.step.as_ref().map(|step| &step.text);
        self.text == other.text && step == other_step
    }
}

impl Step {
    pub(crate) fn of(wrong: &WrongStep, account: Account, is_seen: bool) -> Self {
        let (fault, index) = (wrong.fault, wrong.index);
        Self { fault, text: wrong.text.clone(), index, account: Some(account), is_seen }
    }
}

impl Label {
    /// A whole line, with no values.
    pub(crate) fn on(line: usize) -> Self {
        Self { line, columns: None, text: None }
    }

    /// An expression, with no values.
    pub(crate) fn under(node: Node) -> Self {
        Self { columns: Some(node.columns()), ..Self::on(node.line()) }
    }
}

impl Findings {
    /// The names of the mistakes.
    pub fn names(&self) -> Vec<&'static str> {
        self.0.iter().filter_map(Finding::name).collect()
    }

    pub(crate) fn all(&self) -> &[Finding] {
        &self.0
    }

    pub(crate) fn all_mut(&mut self) -> &mut Vec<Finding> {
        &mut self.0
    }
}

/// A finding that is here already only gains the lines and the fix of its repeat.
impl Extend<Finding> for Findings {
    fn extend<All: IntoIterator<Item = Finding>>(&mut self, findings: All) {
        for new in findings {
            let Some(known) = self.0.iter_mut().find(|known| known.says_the_same_as(&new)) else {
                self.0.push(new);
                continue;
            };
            let lines = known.lines();
            known.labels.extend(new.labels.into_iter().filter(|it| !lines.contains(&it.line)));
            known.fix.extend(new.fix);
        }
    }
}
