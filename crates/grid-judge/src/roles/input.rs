//! Holds what a program read and stored against its input.
//!
//! The runs that it gets right show what is normal for it. Whatever happens in those too is no fault.

use std::collections::BTreeSet;

use grid_io::{Text, text};

use super::Sighting;
use super::reads::{LIST_OF_PLAYERS, Reads, Taken};
use super::runs::{Often, Runs, passes_on_merit};
use crate::problems::account::Fault;
use crate::record::{Action, Event, Piece, Recording, Site, Value};
use crate::source::Syntax;

/// What is normal for one program.
pub(super) struct Input {
    /// Its reads in the runs that it passes on merit.
    normal: Vec<Reads>,
    /// The writes that store a dps for each line of the list.
    dps_sites: Vec<usize>,
    /// Those of them that do so as each line is read.
    dps_stores: Vec<usize>,
}

impl Input {
    pub(super) fn recognise(runs: &Runs) -> Self {
        let passing = runs.recordings.iter().filter(|run| passes_on_merit(run));
        let normal = passing.map(|run| Reads::of(run, runs.sites)).collect();
        let dps_sites =
            Vec::from_iter((0..runs.sites.len()).filter(|&it| stores_the_dps(runs, it)));
        let dps_stores = dps_sites.iter().copied().filter(|&it| follows_reads(runs, it)).collect();
        Self { normal, dps_sites, dps_stores }
    }

    pub(super) fn check(&self, runs: &Runs, run: &Recording) -> Option<Sighting> {
        // After a read that was not seen, nobody knows where in the input the next one is.
        if runs.has_unseen_reads && runs.sites.first()?.node.syntax() == Syntax::C {
            return self.wrong_dps(runs, run);
        }
        let reads = Reads::of(run, runs.sites);
        let sightings = [
            self.blank(&reads, run),
            self.mismatch(&reads, runs),
            self.stray(&reads, run),
            self.wrong_dps(runs, run),
        ];
        sightings.into_iter().flatten().min_by_key(|sighting| sighting.time)
    }

    /// Many programs read the end of a line just to be rid of it. This one meant to get more.
    fn blank(&self, reads: &Reads, run: &Recording) -> Option<Sighting> {
        let whole = || self.normal.iter().filter(|reads| reads.has_read_it_all);
        let is_normal = |site| whole().flat_map(|it| &it.blanks).any(|it| it.site == site);
        let wanted_more = |blank: &&Taken| {
            let is_the_last = reads.taken.iter().all(|taken| taken.time < blank.time);
            let crashes_next = is_the_last && run.trial.run.crash.is_some();
            blank.has_failed || crashes_next || reads.taken.iter().any(|it| it.site == blank.site)
        };
        let blank = reads.blanks.iter().filter(|blank| !is_normal(blank.site)).find(wanted_more)?;
        let next = &blank.next;
        let text = text!(
            "it reads nothing where the input goes on with {next:?}.",
            "입력의 다음 값은 {next:?}인데, 아무것도 읽지 못합니다."
        );
        let fact = text!("gets nothing here", "여기서 아무것도 읽지 못합니다");
        (!reads.has_read_it_all).then(|| sighting(blank.time, text, fact))
    }

    /// Only C can get something else than is there. Elsewhere this shows a read that was not seen.
    fn mismatch(&self, reads: &Reads, runs: &Runs) -> Option<Sighting> {
        let Taken { time, site, text: got, next, .. } = reads.mismatch.as_ref()?;
        let is_normal = self.normal.iter().any(|reads| reads.mismatch.is_some());
        if is_normal || runs.sites[*site].node.syntax() != Syntax::C {
            return None;
        }
        let text = text!(
            "it reads {got:?} where the input goes on with {next:?}.",
            "입력의 다음 값은 {next:?}인데, 읽은 값은 {got:?}입니다."
        );
        Some(sighting(*time, text, gets(got)))
    }

    /// A read that always gets one section of the input, and here gets another.
    fn stray(&self, reads: &Reads, run: &Recording) -> Option<Sighting> {
        let whole = || self.normal.iter().filter(|reads| reads.has_read_it_all);
        let sections = run.model.sections();
        reads.taken.iter().find_map(|taken| {
            let is_alike = |other: &&Taken| (other.site, other.place) == (taken.site, taken.place);
            let alike = whole().flat_map(|reads| &reads.taken).filter(is_alike);
            let usual: BTreeSet<usize> = alike.map(|other| other.section).collect();
            let usual = usual.first().filter(|&&only| usual.len() == 1 && only != taken.section)?;
            let (got, meant, real) = (&taken.text, &sections[*usual].name, &sections[taken.section].name);
            let (Text { en: meant, ko: meant_ko }, Text { en: real, ko: real_ko }) = (meant, real);
            let text = text!(
                "it reads {got:?} as a part of {meant}, and that belongs to {real}.",
                "{meant_ko} 자리에서 읽은 값이 {got:?}입니다. 입력에서 그 값은 {real_ko}에 속합니다."
            );
            Some(sighting(taken.time, text, gets(got)))
        })
    }

    pub(super) fn dps_by_place(&self, runs: &Runs, run: &Recording) -> Option<Sighting> {
        let stored = self.each_dps_by_place(runs, run).or_else(|| all_dps_by_place(runs, run));
        stored.or_else(|| unsorted_list_as_read(runs, run))
    }

    fn each_dps_by_place(&self, runs: &Runs, run: &Recording) -> Option<Sighting> {
        let site = self.dps_store(runs, run).or(self.dps_sites.first().copied())?;
        let is_by_place = |(place, &time): (usize, &usize)| {
            runs.sites[site].action == Action::Push
                || run.events[time].numbers.first() == Some(&(place as i64))
        };
        let is_alone =
            |&time: &usize| run.events[time].numbers.len() == 1 + runs.sites[site].indices();
        if !run.times(site).iter().enumerate().all(is_by_place)
            || !run.times(site).iter().all(is_alone)
        {
            return None;
        }
        let mut places = given_dps(runs, run, site).into_iter().enumerate();
        let (place, Given { time, id, .. }) =
            places.find(|(place, given)| usize::from(given.id - b'a') != *place)?;
        let id = char::from(id);
        let fact = text!(
            "keeps the dps of {id} at index {place}, by its place in the list",
            "{id}의 dps를 목록의 순서대로 인덱스 {place}에 저장합니다"
        );
        Some(sighting(time, fact.clone(), fact))
    }

    /// Of the writes that hold each dps as it is read, one that tells whose it is, or else the last.
    fn dps_store(&self, runs: &Runs, run: &Recording) -> Option<usize> {
        let rank = |&site: &usize| (letter_place(runs, site).is_some(), run.times(site).last());
        self.dps_stores.iter().copied().max_by_key(rank)
    }

    fn wrong_dps(&self, runs: &Runs, run: &Recording) -> Option<Sighting> {
        let given = given_dps(runs, run, self.dps_store(runs, run)?);
        let Given { time, id, dps, right } = given.into_iter().find(|given| !given.is_right())?;
        let id = char::from(id);
        let text = text!(
            "it gives player {id} a dps of {dps}. The input gives {right}.",
            "플레이어 {id}의 dps로 저장한 값이 {dps}입니다. 입력에서는 {right}입니다."
        );
        Some(sighting(time, text, text!("gives {id} a dps of {dps}", "여기서 {id}의 dps = {dps}")))
    }
}

/// A write of one list that has nothing but the dps, in the order of the input.
fn all_dps_by_place(runs: &Runs, run: &Recording) -> Option<Sighting> {
    let players = run.model.players();
    let list = Value::List(players.iter().map(|it| Value::Number(it.dps as i64)).collect());
    let writes_it =
        |event: &Event| runs.sites[event.site].is_write() && event.values.contains(&list);
    let is_in_order = players.is_sorted_by_key(|player| player.id);
    let time = run.events.iter().position(writes_it).filter(|_| !is_in_order)?;
    let fact = text!(
        "keeps the dps by their places in the list, without the letters",
        "dps를 글자 없이 목록의 순서대로만 저장합니다"
    );
    Some(sighting(time, fact.clone(), fact))
}

/// Where no write is seen to keep a list that is out of order: the read that gets it.
fn unsorted_list_as_read(runs: &Runs, run: &Recording) -> Option<Sighting> {
    if run.model.players().is_sorted_by_key(|player| player.id) {
        return None;
    }
    let mut taken = Reads::of(run, runs.sites).taken.into_iter();
    let Taken { time, text: got, .. } = taken.find(|taken| taken.section == LIST_OF_PLAYERS)?;
    let fact = text!(
        "the list of players is read here, and begins with {got:?}",
        "여기서 플레이어 목록을 읽습니다. 처음 읽은 값: {got:?}"
    );
    Some(sighting(time, fact.clone(), fact))
}

/// A dps that the program stored for a player.
struct Given {
    time: usize,
    id: u8,
    dps: i64,
    right: i64,
}

impl Given {
    fn is_right(&self) -> bool {
        self.dps == self.right
    }
}

/// One for each line of the list. Without an owner that tells otherwise, it is for that line's player.
fn given_dps(runs: &Runs, run: &Recording, site: usize) -> Vec<Given> {
    let (players, place) = (run.model.players(), letter_place(runs, site));
    let given = |(&time, player): (&usize, &crate::problems::Player)| {
        let event = &run.events[time];
        let id =
            place.map_or(Some(player.id), |nth| owners_letter(&runs.sites[site], event, nth))?;
        let right = players.iter().find(|player| player.id == id)?.dps as i64;
        Some(Given { time, id, dps: *event.numbers.last()?, right })
    };
    run.times(site).iter().zip(players).filter_map(given).collect()
}

/// Whether it is written once for each line of the list, and has its small dps.
fn stores_the_dps(runs: &Runs, site: usize) -> bool {
    const LEAST_OF_TWO_DIGITS: usize = 10;
    let about = &runs.sites[site];
    let stores = about.action == Action::Push || about.action == Action::Write;
    stores
        && runs.holds(Often::Always, |run| {
            let (players, times) = (run.model.players(), run.times(site));
            if players.len() < 2 || run.answer().is_none() {
                return None;
            }
            let has_the_dps = times.iter().zip(players).all(|(&time, player)| {
                player.dps >= LEAST_OF_TWO_DIGITS
                    || run.events[time].numbers.last() == Some(&(player.dps as i64))
            });
            Some(times.len() == players.len() && has_the_dps)
        })
}

/// Whether something is read between any two of its events.
fn follows_reads(runs: &Runs, site: usize) -> bool {
    let is_a_read = |event: &Event| runs.sites[event.site].action == Action::Read;
    let mut ended = runs.recordings.iter().filter(|run| run.answer().is_some());
    ended.all(|run| {
        run.times(site).windows(2).all(|it| run.events[it[0]..it[1]].iter().any(is_a_read))
    })
}

/// Which of its owner's numbers is always a player's letter.
fn letter_place(runs: &Runs, site: usize) -> Option<usize> {
    const MOST_FIELDS: usize = 8;
    (0..MOST_FIELDS).find(|&nth| {
        runs.holds(Often::Always, |run| {
            let is_a_player = |id: u8| run.model.players().iter().any(|player| player.id == id);
            let letter = |&time: &usize| owners_letter(&runs.sites[site], &run.events[time], nth);
            run.answer()
                .map(|_| run.times(site).iter().all(|time| letter(time).is_some_and(is_a_player)))
        })
    })
}

/// In C the bytes beside a `char` may hold anything, so only the lowest counts.
fn owners_letter(site: &Site, event: &Event, nth: usize) -> Option<u8> {
    Some(*event.piece(site, Piece::Owner)?.numbers().get(nth)? as u8)
}

fn gets(got: &str) -> Text {
    text!("gets {got:?} here", "여기서 읽은 값: {got:?}")
}

fn sighting(time: usize, text: Text, fact: Text) -> Sighting {
    Sighting { step: Fault::Input.at(0, text), time, fact }
}
