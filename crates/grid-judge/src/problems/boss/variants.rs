//! The ways in which a fight can depart from the rules.

use crate::problems::search::Directions;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum FightVariant {
    AliveAtZero,
    /// The HP is looked at this many seconds after the arrival.
    ChecksAfter(i64),
    PlayersBlock,
    OneByOne(Turns, Ahead),
    OneHitEach,
    OneSecondPerArrival,
    OnlyNewestHits,
    LatecomersHeal,
    Overflows(Sum),
    /// The same, and the first player who is refused ends the count.
    OverflowsAndStops(Sum),
    /// A player who is walled off seems to arrive at this second.
    WalledOffArriveAt(i64),
    WalledOffCount,
    WalledOffCountIfAllOthersDo,
    FirstDigitOfDps,
    /// A second passes for each cell that is taken from the queue.
    SecondPerCell(Directions),
    Gap(Gap),
    /// Of the players who arrive together, only the last in this order is kept.
    OneASecond(Turns),
}

/// How a program that goes from one arrival to the next reckons the damage between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum Gap {
    SinceSecond(i64),
    SinceFirstArrival,
    WithTheNewcomer,
    /// Rightly, but with the players in this order, so that a gap may be negative.
    Unsorted(Turns),
}

/// The order in which a program goes through the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum Turns {
    /// Ascending (1) or descending (-1).
    ByLetter(i64),
    ByDps(i64),
    ByPlace,
    AsMet(Directions),
}

/// Whose hits a program deals in the second of a player's first hit, before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum Ahead {
    VeteransAndTied,
    Tied,
    AllInTurn,
    VeteransOnlyInATie,
    /// There is room for just one newcomer a second.
    Crowd,
}

/// What is kept in 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum Sum {
    BetweenArrivals,
    PerPlayer,
    Total,
    HpLeft,
}
