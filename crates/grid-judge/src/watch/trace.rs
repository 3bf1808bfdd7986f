//! Follows a value back through a run, from each statement to those that last wrote what it reads,
//! and a cell forward, to the last test that it got to.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Roles;
use super::probes::Site;
use super::recording::Recording;
use crate::syntax::{Code, Kind, PUSHES, Statement};

/// Calls that change all of a container.
const REWRITERS: &str = "clear fill memset assign sort reverse";

/// A value is followed through so many statements.
const LONGEST_SLICE: usize = 12;

/// Statements, the likeliest first.
pub(super) type Suspects<'a> = Vec<&'a Statement>;
pub(super) type Filter<'a> = &'a dyn Fn(&Statement) -> bool;

/// One recording, read beside the source.
#[derive(Clone, Copy)]
pub(super) struct Trace<'a> {
    pub(super) roles: &'a Roles<'a>,
    pub(super) code: &'a Code<'a>,
    pub(super) sites: &'a [Site<'a>],
    pub(super) run: &'a Recording,
}

impl<'a> Trace<'a> {
    pub(super) fn new(roles: &'a Roles<'a>, run: &'a Recording) -> Self {
        Self { roles, code: roles.runs.code, sites: &roles.runs.sites, run }
    }

    pub(super) fn at(self, sites: impl IntoIterator<Item = usize>) -> Suspects<'a> {
        sites.into_iter().map(|it| self.sites[it].statement).collect()
    }

    pub(super) fn calls(self, site: Option<usize>) -> Suspects<'a> {
        self.at(site).into_iter().flat_map(|it| self.code.calls(it)).collect()
    }

    /// The statements that have a site's variable and one of some words.
    pub(super) fn mentions(self, site: Option<usize>, words: &str) -> Suspects<'a> {
        let name = site.map_or("", |it| self.sites[it].write.name());
        self.code.statements_with(name).filter(|it| self.code.mentions(it, words)).collect()
    }

    pub(super) fn writers(self, name: &str) -> Suspects<'a> {
        let sites = self.sites.iter().filter(|it| it.write.name() == name && !name.is_empty());
        sites.map(|it| it.statement).collect()
    }

    pub(super) fn written_by(self, statement: &Statement) -> &'a str {
        self.sites.iter().find(|it| it.statement == statement).map_or("", |it| it.write.name())
    }

    pub(super) fn site(self, time: usize) -> &'a Site<'a> {
        &self.sites[self.run.events[time].site]
    }

    /// The times of a statement's first probe.
    pub(super) fn times(self, statement: &Statement) -> &'a [usize] {
        let site = self.sites.iter().position(|it| it.statement == statement);
        site.map_or(&[], |site| self.run.times(site))
    }

    /// The statement of an event, and then those that its values come from, the nearest first.
    pub(super) fn slice(self, time: Option<usize>) -> Suspects<'a> {
        let reader = |time| (self.site(time).statement, time);
        let (mut readers, mut next) = (Vec::from_iter(time.map(reader)), 0);
        // A statement that writes nothing is noted before it runs, so its calls return later.
        if time.is_some_and(|it| self.site(it).write.target.is_empty()) {
            readers[0].1 = self.run.events.len();
        }
        while let Some(&(statement, time)) = readers.get(next).filter(|_| next < LONGEST_SLICE) {
            let mut sources = Vec::from_iter(self.sources(statement, time).map(reader));
            if statement.is_head && !self.code.is_loop(statement) && !self.code.is_if(statement) {
                sources = self.code.calls(statement).into_iter().map(|it| (it, time)).collect();
            }
            // How an item came to be in a list is another story.
            let goes_on = next == 0 || !self.code.mentions(statement, PUSHES);
            for source in sources.into_iter().filter(|_| goes_on) {
                readers.extend(readers.iter().all(|it| it.0 != source.0).then_some(source));
            }
            next += 1;
        }
        readers.into_iter().take(LONGEST_SLICE).map(|it| it.0).collect()
    }

    /// When each variable that a statement reads was last written.
    fn sources(self, reader: &Statement, time: usize) -> impl Iterator<Item = usize> {
        let writes = move |it: &Site, name| it.statement == reader && it.write.name() == name;
        let words =
            self.code.tokens[reader.tokens.clone()].iter().filter(|it| it.kind == Kind::Word);
        let read = words.filter(move |word| !self.sites.iter().any(|it| writes(it, word.text)));
        read.filter_map(move |word| self.written(word.text, time, &|it| it.statement != reader))
    }

    /// When a variable was last written, or a function of that name returned.
    fn written(self, name: &str, until: usize, counts: &dyn Fn(&Site) -> bool) -> Option<usize> {
        let gives = |site @ Site { statement: it, write, .. }: &Site| {
            let returns = self.code.keyword(it) == "return" && self.code.function(it) == Some(name);
            let rewrites = self.code.mentions(it, name) && self.code.mentions(it, REWRITERS);
            counts(site) && (write.name() == name || returns || rewrites)
        };
        let sites = (0..self.sites.len()).filter(|&it| gives(&self.sites[it]));
        sites.filter_map(|site| self.run.latest(site, until)).max()
    }

    /// Where a variable was last made or cleared as a whole, or else where it is declared.
    pub(super) fn origin(self, name: &str, until: usize) -> Option<&'a Statement> {
        let is_whole = |it: &Site| !it.write.fills_a_container() && !it.statement.is_head;
        let made = self.written(name, until, &is_whole).map(|it| self.site(it).statement);
        made.or(self.code.statement_at(self.code.find(name).next()?))
    }

    /// When the cell with these indices gets as far as it ever does, among the tests that count.
    pub(super) fn last_test(
        self,
        cell: [i64; 2],
        round: Range<usize>,
        counts: Filter,
    ) -> Option<usize> {
        let (code, mut is_its_turn, mut passed) = (self.code, false, BTreeSet::new());
        let tests = round.filter(|&time| {
            let (Site { statement, test, .. }, event) = (self.site(time), &self.run.events[time]);
            if test.is_some() && event.numbers.len() == 2 || code.is_loop(statement) {
                is_its_turn = test.is_some() && event.numbers == cell;
            }
            let compares =
                code.keyword(statement) == "return" && code.mentions(statement, "== < <=");
            // The search for the start sees every cell.
            let counts = || counts(statement) && !code.mentions(statement, "9 'B'");
            is_its_turn && (test.is_some() || compares) && counts() && passed.insert(event.site)
        });
        tests.last()
    }
}
