//! Python and JavaScript do not say which index was outside which list. The recording does.

use super::Watch;
use crate::finding::Label;
use crate::judge::Trial;
use crate::record::{Action, Piece};
use crate::source::Syntax;

/// An index outside a list.
pub(crate) struct Stray {
    pub(crate) index: i64,
    pub(crate) length: usize,
    pub(crate) place: Label,
}

impl Watch<'_> {
    /// The one at which a run crashed, if it was looked for.
    pub(crate) fn stray_index(&self, crash: &Trial) -> Option<Stray> {
        let run = self.roles.runs.recordings.iter().find(|run| run.trial.case == crash.case)?;
        let events = run.events.iter().rev().map(|event| (event, &self.recorder.sites[event.site]));
        let line = events.clone().next()?.1.node.line();
        let mut on_the_line = events.take_while(|(_, site)| site.node.line() == line);
        on_the_line.find_map(|(event, site)| {
            let length = event
                .piece(site, Piece::Owner)
                .filter(|_| site.action == Action::Access)?
                .length()?;
            let index = event.piece(site, Piece::Operand)?.number()?;
            let first = if site.node.syntax() == Syntax::Python { -(length as i64) } else { 0 };
            let place = Label { line, columns: Some(site.node.columns()), text: None };
            (!(first..length as i64).contains(&index)).then_some(Stray { index, length, place })
        })
    }
}
