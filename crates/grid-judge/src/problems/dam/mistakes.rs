//! The flood as people get it wrong.

use grid_io::Text;

use super::flood::{Count::*, FloodVariant::*};
use crate::problems::Variant::{Flood, Search};
use crate::problems::search::all_direction_orders;
use crate::problems::{Evidence, Mistake, search_mistakes};

pub(super) const ALL: &[&Mistake] = &[
    &Mistake::new(
        "x-y-swapped",
        Text::new("x and y are swapped", "x와 y가 뒤바뀜"),
        || [Swapped, SwappedUnlessABuilding].map(Flood).into(),
        "The program floods the town as if the lake were given as row, column. The first number, x, \
         is the column: start from map[y][x], and index the map in that order everywhere.",
        "호수의 좌표가 (행, 열) 순서인 것처럼 동작하고 있습니다. 먼저 나오는 x가 열입니다. map[y][x]에서 \
         시작하고, 지도에 접근하는 모든 곳에서 이 순서를 지키세요.",
    ),
    &Mistake::new(
        "lake-off-by-one",
        Text::new("The flood starts beside the lake", "호수의 좌표가 1씩 어긋남"),
        || [LakeMovedBy(1), LakeMovedBy(-1)].map(Flood).into(),
        "The flood starts one row and one column away from the lake. The input counts x and y from \
         1: take 1 off each if, and only if, your map counts from 0.",
        "탐색을 시작하는 칸의 행과 열이 호수와 1씩 어긋나 있습니다. 입력의 x와 y는 1부터 셉니다. 지도를 \
         0부터 저장했을 때만 1씩 빼세요.",
    ).off_by_one(),
    &Mistake::new(
        "hour-off-by-one",
        Text::new("It counts an hour early or late", "한 시간 어긋난 칸을 셈"),
        || [HourMovedBy(-1), HourEarlyWithoutTheLake, HourMovedBy(1)].map(Flood).into(),
        "The program counts the cells of hour K-1 or K+1. The lake is wet at hour 0.",
        "K시간째보다 한 시간 전이나 후에 물이 닿는 칸을 셉니다. 호수는 0시간째에 잠깁니다.",
    ).off_by_one(),
    &Mistake::new(
        "hour-per-cell",
        Text::new("An hour passes for each cell", "칸 하나마다 한 시간이 흐름"),
        || {
            let both = |order| [QueuedByKthCell(order), WaitingAfterKthCell(order)];
            all_direction_orders().flat_map(both).chain([KthCell]).map(Counts).map(Flood).collect()
        },
        "The clock moves for each cell that is taken from the queue. It should move once for each \
         ring: store each cell's hour with it, or take a whole ring before you add 1.",
        "큐에서 칸을 하나 꺼낼 때마다 시간이 흐릅니다. 같은 거리의 칸을 모두 꺼낸 뒤에 1을 \
         더하거나, 칸마다 물이 닿은 시간을 함께 저장하세요.",
    ),
    &Mistake::new(
        "spreads-within-the-hour",
        Text::new("The water spreads twice in an hour", "한 시간에 물이 여러 칸 퍼짐"),
        || [SweptOverDryCells, SweptFromWetCells].map(Counts).map(Flood).into(),
        "A cell that has just got wet passes the water on in the same pass over the map. Spread \
         only from cells of the hour before. If you copy the map for that, copy each row.",
        "지도를 한 번 훑는 동안, 방금 잠긴 칸에서 물이 또 퍼집니다. 바로 전 시간에 잠긴 칸에서만 \
         퍼뜨리세요. 지도를 복사해서 쓴다면 행마다 따로 복사해야 합니다.",
    ),
    &Mistake::new(
        "buildings-counted",
        Text::new("Buildings count as dams", "건물을 댐으로 셈"),
        || vec![Flood(BuildingsCount)],
        "When K is 1, buildings count as dams: both are a 1. Keep the hours in another table.",
        "K가 1이면 똑같이 1로 적힌 건물까지 댐으로 셉니다. 시간은 다른 배열에 적으세요.",
    ),
    &Mistake::new(
        "last-ring-counted",
        Text::new("It counts dams after the water has stopped", "물이 멈춘 뒤에도 댐을 셈"),
        || vec![Flood(LastRingForNone)],
        "If the water stops before hour K, the program counts its last cells. Print OH, MY GOD.",
        "K시간 전에 물이 멈추면 마지막에 닿은 칸을 셉니다. 그때는 OH, MY GOD을 출력하세요.",
    ),
    &Mistake::new(
        "counts-all-flooded",
        Text::new("It counts every wet cell", "잠긴 칸을 모두 셈"),
        || [WetFrom(0), WetIfRunning(0), WetFrom(1), WetIfRunning(1)].map(Counts).map(Flood).into(),
        "Every cell that is wet by hour K is counted. Count only those of hour K: ==, not <=.",
        "K시간째까지 잠긴 칸을 모두 셉니다. <= 대신 ==로 비교해 K시간째에 닿는 칸만 세세요.",
    ),
    &Mistake::new(
        "dead-ends-skipped",
        Text::new("Dead ends are left out", "막다른 칸을 세지 않음"),
        || {
            let by_queue = all_direction_orders().map(ThatQueueACell);
            by_queue.chain([WithALaterNeighbour, WithTwoOpenSides]).map(Counts).map(Flood).collect()
        },
        "Cells from which the water could go no further are left out. They need dams too.",
        "물이 더 나아갈 수 없는 막다른 칸을 세지 않습니다. 그런 칸에도 댐이 필요합니다.",
    ),
    &Mistake::new(
        "last-hour-missed",
        Text::new("The water's last hour is missed", "물이 마지막으로 퍼지는 시간을 놓침"),
        || vec![Flood(NothingAtTheLastHour)],
        "The program says OH, MY GOD when hour K is the water's last. Those cells still get dams.",
        "물이 K시간째에 마지막으로 퍼지면 OH, MY GOD을 출력합니다. 그때 닿는 칸에도 댐을 짓습니다.",
    ),
    &Mistake::new(
        "marked-too-late",
        Text::new("Cells are marked too late", "방문 표시가 늦음"),
        || [EveryPath, EveryLastStep].map(Counts).map(Flood).into(),
        "A cell reached from two sides counts twice. Mark it when it is queued, not when popped.",
        "여러 방향에서 닿는 칸을 중복해 셉니다. 방문 표시는 꺼낼 때가 아니라 큐에 넣을 때 하세요.",
    ),
    &Mistake::new(
        "lake-not-marked",
        Text::new("The lake is not marked as visited", "호수에 방문 표시를 하지 않음"),
        || vec![Flood(LakeUnmarked)],
        "The water comes back to the lake at hour 2, and the lake is counted. Mark it as visited \
         before the search; if 0 means unvisited, hour 0 does not mark it.",
        "2시간째에 물이 호수로 되돌아와서 호수까지 셉니다. 탐색 전에 호수에도 방문 표시를 하세요. \
         0이 미방문을 뜻한다면 시간 0은 방문 표시가 되지 못합니다.",
    ),
    &Mistake::new(
        "number-for-no-dams",
        Text::new("A number in the place of OH, MY GOD", "OH, MY GOD 대신 숫자를 출력함"),
        || [NumberForNone(0), NumberForNone(-1)].map(Flood).into(),
        "When no cell is first reached at hour K, the program prints a number, not OH, MY GOD.",
        "K시간째에 물이 새로 닿는 칸이 없으면 숫자 대신 OH, MY GOD을 출력하세요.",
    )
    .with(Evidence::Unique),
    &Mistake::new(
        "misspelt-message",
        Text::new("The message is misspelt", "출력 문구의 철자가 틀림"),
        || vec![Flood(Misspells)],
        "The message is not spelt as the judge wants it. It is OH, MY GOD: in capitals, with a \
         comma and an ordinary space after OH, and nothing around it.",
        "출력 문구의 철자가 다릅니다. 정확히 OH, MY GOD이어야 합니다. 모두 대문자이고, OH 뒤에 \
         쉼표와 보통 공백이 하나씩 있으며, 앞뒤에는 아무것도 붙지 않습니다.",
    )
    .with(Evidence::Unique),
    &search_mistakes::depth_first(|| {
        let both = |it| [Search(it), Flood(OnlyUntilHourK(it))];
        search_mistakes::wrong_ends().flat_map(both).collect()
    }),
    &search_mistakes::EDGE_SKIPPED,
    &search_mistakes::DIRECTION_MISSING,
    &search_mistakes::DIAGONAL_MOVES,
    &search_mistakes::WALLS_IGNORED,
    &search_mistakes::WRAPS_AROUND,
    &search_mistakes::small_infinity(|| search_mistakes::horizons(&[99, 100, 200, 999, 1000]))
        .with(Evidence::Large("sentinel")),
];
