//! The rules of the flood, broken one at a time.

use grid_io::{Grid, Pos, Size};

use super::check;
use super::search::{DOWN, Flaw, LEFT, RIGHT, UP, search};
use Fault::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    Search(Flaw),
    SwapsXAndY,
    CountsLakeFromZero,
    BuildingHoldsTheLake,
    OneHourEarly,
    OneHourLate,
    SkipsDeadEnds,
    CountsEachWayIn,
}

#[test]
fn each_fixture_exposes_its_fault() {
    let proofs = [
        ("buildings-hold-the-water", Search(Flaw::IgnoresWalls)),
        ("crosses-tile-borders", Search(Flaw::StaysInItsTile)),
        ("dead-ends-count", SkipsDeadEnds),
        ("diagonal-street-stays-dry", Search(Flaw::MovesDiagonally)),
        ("edges-do-not-wrap", Search(Flaw::WrapsAround)),
        ("edges-do-not-wrap", Search(Flaw::RunsOnToNextRow)),
        ("first-hour", OneHourEarly),
        ("first-hour", OneHourLate),
        ("fronts-meet-in-one-cell", CountsEachWayIn),
        ("hour-after-the-last", OneHourEarly),
        ("hour-zero-is-the-lake", OneHourEarly),
        ("hour-zero-is-the-lake", OneHourLate),
        ("lake-in-the-last-corner", CountsLakeFromZero),
        ("lake-is-column-then-row", SwapsXAndY),
        ("lake-on-a-building", BuildingHoldsTheLake),
        ("lake-walled-in", Search(Flaw::IgnoresWalls)),
        ("last-hour-of-water", OneHourLate),
        ("open-town-clips-the-diamond", Search(Flaw::WrapsAround)),
        ("snake-at-its-last-hour", OneHourLate),
        ("staircase-outlasts-hour-255", Search(Flaw::CountsInOneByte)),
        ("upright-snake-runs-both-ways", Search(Flaw::NeverMoves(UP))),
        ("upright-snake-runs-both-ways", Search(Flaw::NeverMoves(DOWN))),
        ("upright-snake-runs-both-ways", Search(Flaw::NeverMoves(LEFT))),
        ("upright-snake-runs-both-ways", Search(Flaw::NeverMoves(RIGHT))),
        ("water-leaves-by-two-streets", Search(Flaw::IgnoresWalls)),
    ];
    check("dam-flood", solve, &proofs);
}

fn solve(input: &str, fault: Option<Fault>) -> String {
    match dams(input, fault) {
        0 => "OH, MY GOD".to_owned(),
        count => count.to_string(),
    }
}

fn dams(input: &str, fault: Option<Fault>) -> usize {
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let &[side, ref town @ .., x, y, k] = &numbers[..] else { panic!("not a clean input") };
    let (size, is_street) = (Size::square(side), |pos: Pos| town[pos.row * side + pos.col] == 0);
    let lake = match fault {
        Some(SwapsXAndY) => Pos { row: x - 1, col: y - 1 },
        Some(CountsLakeFromZero) => Pos { row: y, col: x },
        _ => Pos { row: y - 1, col: x - 1 },
    };
    if !size.contains(lake) || (fault == Some(BuildingHoldsTheLake) && !is_street(lake)) {
        return 0;
    }

    let flaw = if let Some(Search(flaw)) = fault { Some(flaw) } else { None };
    let mut hours = Grid::filled(size, None);
    for (pos, hour) in search(size, lake, flaw, is_street) {
        hours[pos] = Some(hour as i64);
    }
    let k =
        k as i64 + i64::from(fault == Some(OneHourLate)) - i64::from(fault == Some(OneHourEarly));
    let around = |pos, hour| size.neighbours(pos).filter(|&next| hours[next] == Some(hour)).count();
    let dams_at = |pos| match fault {
        Some(SkipsDeadEnds) => around(pos, k + 1).min(1),
        Some(CountsEachWayIn) => around(pos, k - 1),
        _ => 1,
    };
    size.positions().filter(|&pos| hours[pos] == Some(k)).map(dams_at).sum()
}
