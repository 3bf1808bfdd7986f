//! From stored recordings to roles, a wrong step and its line. A line that is found by switching a
//! test needs new runs, so those are tested in `pipeline`.

mod programs;
mod stored;

use programs::*;
use stored::Stored;

use crate::finding::Finding;
use crate::problems::account::Fault;

/// The most basic fault is this one, and the line to blame holds `code`.
#[track_caller]
fn assert_blames(stored: &Stored, fault: Fault, code: &str) {
    stored.watch(|watch, _| {
        let finding = watch.tell(&|_| true).unwrap().unwrap().finding;
        assert_eq!(finding.fault(), Some(fault));
        assert_marks(stored, &finding, code);
    });
}

#[track_caller]
fn assert_marks(stored: &Stored, finding: &Finding, code: &str) {
    let source = stored.source();
    let marked = source.lines().nth(finding.labels[0].line - 1).unwrap();
    assert!(marked.contains(code), "{marked}");
}

#[track_caller]
fn assert_says(finding: &Finding, words: &str) {
    let text = &finding.step.as_ref().unwrap().text.en;
    assert!(text.contains(words), "{text}");
}

#[test]
fn a_flood_has_its_search_and_its_distances() {
    TAKES_THE_NEWEST.watch(|watch, _| {
        let roles = &watch.roles;
        let name = |site: usize| roles.runs.sites[site].name;
        let mut names = Vec::from_iter(roles.containers.iter().flat_map(|it| it.sites()).map(name));
        names.sort_unstable();
        names.dedup();
        assert_eq!(names, ["hour", "queue"]);
        assert_eq!(name(roles.distances.unwrap().column.site), "hour");
    });
}

#[test]
fn a_hunt_has_the_rules_meals_where_its_answer_is_right() {
    GROWS_BY_TWO.watch(|watch, _| {
        let runs = watch.roles.runs.recordings.iter();
        let passing = Vec::from_iter(runs.filter(|it| !it.trial.fails()));
        assert!(!passing.is_empty());
        for run in passing {
            assert_eq!(watch.roles.account(run).eaten(), run.model.play(&[]).eaten());
        }
    });
}

#[test]
fn a_detour_is_blamed_on_the_call_that_takes_the_next_cell() {
    assert_blames(&TAKES_THE_NEWEST, Fault::Detour, "queue.pop()");
}

#[test]
fn a_lake_with_its_two_numbers_swapped_is_blamed_where_it_is_read() {
    assert_blames(&STARTS_ELSEWHERE, Fault::Origin, "x, y = ");
}

#[test]
fn a_wrong_size_is_followed_back_to_its_sum() {
    assert_blames(&GROWS_BY_TWO, Fault::Growth, "size + 2");
}

#[test]
fn a_distance_that_travels_with_its_cell_is_followed_though_it_falls() {
    assert_blames(&FREE_STEP, Fault::Distance, "(row - 1, col, hour)");
}

/// One has a list of all the streets, and the other marks another cell than its queue begins at.
#[test]
fn only_a_search_is_said_to_begin_elsewhere() {
    for stored in [FLOWS_BACK, MARKS_ITS_OLD_CELL] {
        stored.watch(|watch, _| assert!(watch.faults().iter().all(|it| it.name() != "start")));
    }
}

/// The one is broken off, and the other takes its meals back.
#[test]
fn a_recursion_that_is_no_plain_search_is_given_no_step() {
    for stored in [OVERFLOWS_ITS_STACK, TRIES_EVERY_ORDER] {
        stored.watch(|watch, _| assert_eq!(watch.faults(), []));
    }
}

#[test]
fn a_hunt_by_recursion_is_given_no_clock() {
    SUMS_ON_THE_WAY_BACK
        .watch(|watch, _| assert_says(&watch.first_step(&|_| true).unwrap(), "higher up"));
}

/// In C++, a ring that is declared without a value is made anew where no probe sees it.
#[test]
fn searches_that_never_end_are_not_taken_for_one_search() {
    for (stored, code) in [(RINGS, "hasFood()"), (WAITS_FOR_PREY, "has_prey(size)")] {
        stored.watch(|watch, counterexample| {
            let finding = watch.repeat(counterexample).unwrap().finding;
            assert_says(&finding, "this loop goes round");
            assert_marks(&stored, &finding, code);
        });
    }
}

#[test]
fn the_steps_of_an_endless_search_are_not_taken_for_a_column() {
    EATS_ON_THE_WAY.watch(|watch, counterexample| {
        let finding = watch.repeat(counterexample).unwrap().finding;
        assert_says(&finding, "joins the queue");
        let text = finding.step.unwrap().text.en;
        assert!(
            ["(1, 1)", "(1, 2)", "(2, 1)", "(2, 2)"].iter().any(|it| text.contains(it)),
            "{text}"
        );
    });
}
