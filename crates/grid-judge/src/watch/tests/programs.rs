//! The programs whose runs are stored.

use super::stored::Stored;

const DAM: Stored =
    Stored { name: "", problem: "dam", path: "tests/programs/dam.py", changes: &[], max_side: 6 };

const SHARK: Stored =
    Stored { problem: "baby-shark", path: "tests/programs/shark.py", max_side: 4, ..DAM };

pub(super) const TAKES_THE_NEWEST: Stored =
    Stored { name: "takes-the-newest.py", changes: &[("queue.popleft()", "queue.pop()")], ..DAM };

pub(super) const STARTS_ELSEWHERE: Stored = Stored {
    name: "starts-elsewhere.py",
    changes: &[("[y - 1][x - 1]", "[x - 1][y - 1]"), ("(y - 1, x - 1)", "(x - 1, y - 1)")],
    ..DAM
};

pub(super) const FREE_STEP: Stored =
    Stored { name: "free-step.py", path: "tests/programs/free-step.py", ..DAM };

pub(super) const FLOWS_BACK: Stored =
    Stored { name: "flows-back.py", path: "tests/programs/flows-back.py", ..DAM };

pub(super) const OVERFLOWS_ITS_STACK: Stored = Stored {
    name: "overflows-its-stack.py",
    problem: "boss",
    path: "corpus/programs/boss-loot/recursion.py",
    changes: &[("INF = ", "import sys\nsys.setrecursionlimit(20)\nINF = ")],
    max_side: 7,
};

pub(super) const GROWS_BY_TWO: Stored =
    Stored { name: "grows-by-two.py", changes: &[("size + 1", "size + 2")], ..SHARK };

pub(super) const MARKS_ITS_OLD_CELL: Stored = Stored {
    name: "marks-its-old-cell.py",
    path: "tests/programs/marks-its-old-cell.py",
    max_side: 7,
    ..SHARK
};

pub(super) const EATS_ON_THE_WAY: Stored =
    Stored { name: "eats-on-the-way.py", path: "tests/programs/eats-on-the-way.py", ..SHARK };

pub(super) const WAITS_FOR_PREY: Stored =
    Stored { name: "waits-for-prey.cpp", path: "tests/programs/waits-for-prey.cpp", ..SHARK };

pub(super) const RINGS: Stored =
    Stored { name: "rings.java", path: "corpus/programs/baby-shark/Rings.java", ..SHARK };

pub(super) const SUMS_ON_THE_WAY_BACK: Stored = Stored {
    name: "sums-on-the-way-back.java",
    path: "corpus/programs/baby-shark/Recursive.java",
    ..SHARK
};

pub(super) const TRIES_EVERY_ORDER: Stored = Stored {
    name: "tries-every-order.java",
    path: "corpus/programs/baby-shark/EveryOrder.java",
    max_side: 3,
    ..SHARK
};

#[test]
#[ignore = "it rewrites the stored recordings"]
fn record_again() {
    for stored in [
        TAKES_THE_NEWEST,
        STARTS_ELSEWHERE,
        FREE_STEP,
        FLOWS_BACK,
        OVERFLOWS_ITS_STACK,
        GROWS_BY_TWO,
        MARKS_ITS_OLD_CELL,
        EATS_ON_THE_WAY,
        WAITS_FOR_PREY,
        RINGS,
        SUMS_ON_THE_WAY_BACK,
        TRIES_EVERY_ORDER,
    ] {
        stored.record();
    }
}
