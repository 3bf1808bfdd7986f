//! Finds arithmetic whose result does not fit its type.

use grid_io::text;

use super::Sighting;
use super::runs::{Runs, passes_on_merit};
use crate::problems::account::Fault;
use crate::record::{Action, Piece, Recording, Value};
use crate::source::Form;

/// A result that overflows is off by a multiple of this.
const WORD: i128 = 1 << 32;

/// One operation, with the result that the program got.
struct Sum {
    left: i64,
    symbol: char,
    right: i64,
    result: i64,
}

/// The first overflow of a run. One that happens in right runs too, as in a hash, is meant.
pub(super) fn check(runs: &Runs, run: &Recording) -> Option<Sighting> {
    let overflows = |run: &Recording, time: usize| sum(runs, run, time).filter(Sum::overflows);
    let (time, Sum { left, symbol, right, result }) =
        (0..run.events.len()).find_map(|time| Some((time, overflows(run, time)?)))?;
    let site = run.events[time].site;
    let mut passing = runs.recordings.iter().filter(|run| passes_on_merit(run));
    if passing.any(|run| run.times(site).iter().any(|&time| overflows(run, time).is_some())) {
        return None;
    }
    let text = text!(
        "it works out {left} {symbol} {right} and gets {result}.",
        "{left} {symbol} {right}의 계산 결과가 {result}입니다."
    );
    let fact = text!("overflows, and gives {result}", "자료형의 범위를 넘습니다. 결과: {result}");
    Some(Sighting { step: Fault::Overflow.at(0, text), time, fact })
}

fn sum(runs: &Runs, run: &Recording, time: usize) -> Option<Sum> {
    let event = &run.events[time];
    let site = &runs.sites[event.site];
    let number = |piece| event.piece(site, piece).and_then(Value::number);
    match site.action {
        Action::Product => {
            let mut operands = event.pieces(site, Piece::Operand).map(Value::number);
            let (left, right) = (operands.next()??, operands.next()??);
            Some(Sum { left, symbol: '*', right, result: number(Piece::Outcome)? })
        }
        Action::Update if site.indices() == 0 => {
            let (right, result) = (number(Piece::Amount)?, number(Piece::Value)?);
            // Only a large sum can overflow, and looking back for its old value takes time.
            if i128::from(right.abs().max(result.abs())) < WORD / 8 {
                return None;
            }
            let Form::Assign { operator, .. } = site.node.form() else { return None };
            let symbol = operator.text().chars().next()?;
            let mut earlier = run.events[..time].iter().rev();
            let old = earlier.find(|it| {
                runs.sites[it.site].is_write() && runs.sites[it.site].name == site.name
            })?;
            Some(Sum { left: *old.numbers.last()?, symbol, right, result })
        }
        _ => None,
    }
}

impl Sum {
    fn overflows(&self) -> bool {
        let (left, right) = (i128::from(self.left), i128::from(self.right));
        let exact = match self.symbol {
            '+' => left + right,
            '-' => left - right,
            '*' => left * right,
            _ => return false,
        };
        let error = exact - i128::from(self.result);
        error != 0 && error % WORD == 0
    }
}
