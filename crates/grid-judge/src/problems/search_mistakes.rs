//! Mistakes in the search itself, which people make in every problem.

use grid_io::{Pos, Text};

use super::Variant::Search;
use super::search::SearchVariant::{self, *};
use super::search::{READING_ORDER, all_direction_orders};
use super::{Evidence, Mistake, Variant};

pub(super) static DEPTH_FIRST: Mistake = depth_first(|| wrong_ends().map(Search).collect());

pub(super) fn wrong_ends() -> impl Iterator<Item = SearchVariant> {
    all_direction_orders().flat_map(|it| [Stack(it), Recursion(it)])
}

pub(super) const fn depth_first(variants: fn() -> Vec<Variant>) -> Mistake {
    Mistake::new(
        "depth-first",
        Text::new("The search is depth first", "깊이 우선으로 탐색함"),
        variants,
        "The search goes on from the cell that it found last, so its distances are not the \
         shortest. Take cells from the front of a queue: popleft(), poll(), front() or shift().",
        "가장 나중에 찾은 칸부터 탐색해서(스택이나 재귀를 쓰는 DFS) 최단 거리가 나오지 않습니다. \
         popleft(), poll(), front(), shift()처럼 큐의 앞에서 꺼내세요.",
    )
}

pub(super) static EDGE_SKIPPED: Mistake = Mistake::new(
    "edge-skipped",
    Text::new("An edge of the map is never entered", "지도 가장자리에 들어가지 못함"),
    || {
        let edges = [(1, 1), (1, 0), (0, 1)].map(|(row, col)| Pos { row, col });
        edges.into_iter().flat_map(|it| [SkipsFirst(it), SkipsLast(it)]).map(Search).collect()
    },
    "The search never enters a row or a column at the edge of the map. Check the test of the \
     bounds: it is 0 <= i < n if you count from 0, and 1 <= i <= n if you count from 1.",
    "탐색이 지도 가장자리의 행이나 열에 들어가지 못합니다. 범위 검사를 확인하세요. 0부터 세면 \
     0 <= i < n, 1부터 세면 1 <= i <= n입니다.",
);

pub(super) static DIRECTION_MISSING: Mistake = Mistake::new(
    "direction-missing",
    Text::new("A direction is missing", "한 방향이 빠짐"),
    || READING_ORDER.map(Lacks).map(Search).into(),
    "The search never moves in one of the four directions. Check dx, dy and the loop over them.",
    "탐색이 네 방향 중 한 방향으로는 가지 않습니다. 방향 배열(dx, dy)과 그 반복문을 확인하세요.",
);

pub(super) static DIAGONAL_MOVES: Mistake = Mistake::new(
    "diagonal-moves",
    Text::new("It moves diagonally", "대각선으로 움직임"),
    || vec![Search(Diagonals)],
    "The search moves diagonally too. There are only four moves: up, down, left and right.",
    "탐색이 대각선으로도 움직입니다. 이동은 상하좌우 네 방향뿐입니다.",
);

pub(super) static WALLS_IGNORED: Mistake = Mistake::new(
    "walls-ignored",
    Text::new("Walls are ignored", "벽을 무시함"),
    || vec![Search(IgnoresWalls)],
    "The program measures distance as if there were no walls. Use a BFS that keeps out of them.",
    "벽이 없는 것처럼 거리를 잽니다. 벽에는 들어가지 않는 BFS로 거리를 구하세요.",
);

pub(crate) static WRAPS_AROUND: Mistake = Mistake::new(
    "wraps-around",
    Text::new("The search wraps around the map", "탐색이 지도 반대쪽으로 넘어감"),
    || [KeptNegativeIndex, NegativeIndex, WrapsBothWays, WrapsLeft, WrapsRight].map(Search).into(),
    "The search leaves the map at one edge and comes back at the opposite one. Test that both row \
     and column are inside: index -1 is the last in Python, and in a flat array one row runs on \
     into the next.",
    "탐색이 지도의 한쪽 끝으로 나가서 반대쪽 끝으로 들어옵니다. 행과 열이 모두 범위 안인지 \
     검사하세요. 파이썬에서 인덱스 -1은 마지막 칸이고, 1차원 배열에는 행의 경계가 없습니다.",
);

/// Its variants depend on how long a problem's distances get.
pub(super) const fn small_infinity(variants: fn() -> Vec<Variant>) -> Mistake {
    Mistake::new(
        "small-infinity",
        Text::new("The infinity is too small", "무한대로 쓴 값이 너무 작음"),
        variants,
        "The program uses a number as if no distance could reach it, but a winding path can be \
         nearly as long as the map has cells. Use a far larger number, such as 1000000000.",
        "무한대(INF)로 쓴 값이 너무 작아서 실제 거리가 그 값 이상이 됩니다. 구불구불한 길은 \
         지도의 칸 수에 가까울 만큼 길어질 수 있습니다. 1000000000처럼 훨씬 큰 수를 쓰세요.",
    )
    .with(Evidence::Large("corridor"))
}

/// The limits of narrow integer types do not belong among these: that is another mistake.
pub(super) fn horizons(infinities: &[u32]) -> Vec<Variant> {
    infinities.iter().map(|&it| Search(Horizon(it))).collect()
}
