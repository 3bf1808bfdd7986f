//! The one form in which every part of the judge says what is wrong.

use grid_io::Text;

use crate::problems::Mistake;
use crate::problems::account::Fault;
use crate::syntax::Splice;

/// One thing that is wrong with a program.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The mistake's name. Without one, this is a fact that may lead to the mistake.
    pub name: Option<&'static str>,
    /// What goes wrong, and what to do about it.
    pub text: Text,
    /// Where in the source, counted from 1.
    pub lines: Vec<usize>,
    /// The edit of the source that proved it, if one did.
    pub(crate) fix: Vec<Splice>,
    /// If this is a wrong step that was seen. Its text then has neither advice nor a line's number.
    pub(crate) step: Option<Fault>,
}

/// Findings, with each name once.
#[derive(Clone, Debug, Default)]
pub struct Findings(Vec<Finding>);

impl Finding {
    pub(crate) fn of(mistake: &Mistake) -> Self {
        Self { name: Some(mistake.name), ..Self::fact(mistake.advice.clone()) }
    }

    pub(crate) fn fact(text: Text) -> Self {
        Self { name: None, text, lines: Vec::new(), fix: Vec::new(), step: None }
    }

    pub(crate) fn at(self, lines: impl IntoIterator<Item = usize>) -> Self {
        Self { lines: lines.into_iter().collect(), ..self }
    }
}

impl Findings {
    /// The names of the mistakes.
    pub fn names(&self) -> Vec<&'static str> {
        self.0.iter().filter_map(|it| it.name).collect()
    }

    pub(crate) fn all(&self) -> &[Finding] {
        &self.0
    }
}

/// A finding that is here already only gains the lines and the fix of its repeat.
impl Extend<Finding> for Findings {
    fn extend<All: IntoIterator<Item = Finding>>(&mut self, findings: All) {
        for new in findings {
            let is_same =
                |it: &Finding| it.name == new.name && (it.name.is_some() || it.text == new.text);
            let Some(known) = self.0.iter_mut().find(|it| is_same(it)) else {
                self.0.push(new);
                continue;
            };
            known.lines.retain(|line| !new.lines.contains(line));
            known.lines.extend(new.lines);
            known.fix.extend(new.fix);
        }
    }
}
