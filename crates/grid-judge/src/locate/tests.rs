//! From stored recordings to roles, a wrong step and its line.

use super::{Scene, Witness};
use crate::problems::account::Fault;
use crate::record;
use crate::record::stored::{GROWS_BY_TWO, STARTS_ELSEWHERE, Stored, TAKES_THE_NEWEST};
use crate::roles::{Roles, Runs};
use crate::source::{Code, Syntax};

fn with_roles(stored: &Stored, check: impl Fn(&Roles)) {
    let source = stored.source();
    let code = Code::new(&source, Syntax::Python);
    let sites = record::sites(&code, None);
    let (recordings, strides) = (stored.recordings(&sites), record::strides(&code));
    check(&Roles::recognise(Runs { sites: &sites, recordings, strides, has_unseen_reads: false }));
}

/// Each run that fails shows this fault, and the line to blame holds `code`.
#[track_caller]
fn assert_blames(stored: &Stored, fault: Fault, code: &str) {
    with_roles(stored, |roles| {
        let mut witnesses = Vec::new();
        for run in roles.runs.recordings.iter().filter(|run| run.trial.fails()) {
            let account = roles.account(run);
            let step = run.model.check(&account).unwrap();
            witnesses.push(Witness { run, account, step });
        }
        assert!(witnesses.iter().all(|witness| witness.step.fault == fault));

        let lead = Scene { roles }.locate_a_value(&witnesses).unwrap();
        let source = stored.source();
        let marked = source.lines().nth(lead.labels[0].line - 1).unwrap();
        assert!(marked.contains(code), "{marked}");
    });
}

#[test]
fn a_flood_has_its_search_and_its_distances() {
    with_roles(&TAKES_THE_NEWEST, |roles| {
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
    with_roles(&GROWS_BY_TWO, |roles| {
        let passing = Vec::from_iter(roles.runs.recordings.iter().filter(|it| !it.trial.fails()));
        assert!(!passing.is_empty());
        for run in passing {
            assert_eq!(roles.account(run).eaten(), run.model.play(&[]).eaten());
        }
    });
}

#[test]
fn a_detour_is_blamed_on_the_call_that_takes_the_next_cell() {
    assert_blames(&TAKES_THE_NEWEST, Fault::Detour, TAKES_THE_NEWEST.new);
}

#[test]
fn a_wrong_start_is_blamed_on_the_statement_that_works_it_out() {
    assert_blames(&STARTS_ELSEWHERE, Fault::Origin, "x - 1");
}

#[test]
fn a_wrong_size_is_followed_back_to_its_sum() {
    assert_blames(&GROWS_BY_TWO, Fault::Growth, GROWS_BY_TWO.new);
}
