//! The hunt as people get it wrong. No sentence begins with "Simba", who may become "the shark".

use grid_io::Text;

use super::variants::HuntVariant::{self, *};
use super::variants::{Growth, Nine, Preference};
use crate::problems::search::all_direction_orders;
use crate::problems::{Mistake, Variant, search_mistakes};

pub(super) const ALL: &[&Mistake] = &[
    &Mistake::new(
        "direction-order-ties",
        || variants(all_direction_orders().map(Preference::FirstMet).map(Prefers)),
        "The program eats the first rabbit that its BFS meets, and no order of directions makes \
         that the topmost, then leftmost one. Collect all the rabbits at the nearest distance, and \
         take the smallest (row, column).",
        "BFS가 처음 만난 토끼를 바로 먹습니다. 방향 순서를 어떻게 정해도 그 토끼가 가장 위, 가장 \
         왼쪽이라는 보장은 없습니다. 가장 가까운 토끼를 모두 모은 뒤 (행, 열)이 가장 작은 것을 \
         고르세요.",
    ),
    &Mistake::new(
        "column-first-ties",
        || variants([Prefers(Preference::ColumnFirst)]),
        "Among equally near rabbits the program takes the leftmost, then the topmost. Compare rows \
         first; check which of your x and y is the row.",
        "거리가 같을 때 위쪽 토끼보다 왼쪽 토끼를 먼저 고르고 있습니다. 행을 먼저 비교하세요. x와 y 중 \
         어느 것이 행인지도 확인하세요.",
    ),
    &Mistake::new(
        "reversed-ties",
        || {
            variants(
                [(-1, -1), (1, -1), (-1, 1)]
                    .map(|(down, right)| Prefers(Preference::Rows { down, right })),
            )
        },
        "Among equally near rabbits the program prefers a lower one, or one further right. The \
         smallest row wins, then the smallest column; look for a <= that should be <, or a heap \
         that pops its largest item.",
        "거리가 같은 토끼 중에서 더 아래나 더 오른쪽에 있는 것을 고릅니다. 행이 가장 작은 것, \
         그다음 열이 가장 작은 것을 골라야 합니다. < 대신 <=를 썼거나 최대 힙을 쓰지 않았는지 \
         보세요.",
    ),
    &Mistake::new(
        "wrong-tie-break",
        || variants([Prefers(Preference::Any(0))]),
        "The program goes for one of the nearest rabbits, but not always the right one. Collect all \
         that are equally near; the smallest row wins, and only within one row the smallest column.",
        "가장 가까운 토끼 중 하나를 고르기는 하지만, 엉뚱한 것을 고를 때가 있습니다. 거리가 같은 토끼를 \
         모두 모은 뒤 행을 먼저 비교하고, 행이 같을 때만 열을 비교하세요.",
    )
    .vague(),
    &Mistake::new(
        "prey-by-size",
        || {
            variants(
                [Preference::Size(1), Preference::Size(-1), Preference::SmallestAnywhere]
                    .map(Prefers),
            )
        },
        "The program looks at a rabbit's size when it chooses among those that can be eaten. Only \
         the distance counts, then the row, then the column.",
        "먹을 수 있는 토끼 중에서 고를 때 크기를 따집니다. 거리, 행, 열 순서로만 비교하세요.",
    ),
    &Mistake::new(
        "distance-not-first",
        || variants([Prefers(Preference::TopmostAnywhere)]),
        "The program goes for the topmost rabbit in reach, however far it is. Compare the distance \
         first: sort by (distance, row, column).",
        "거리와 상관없이 가장 위에 있는 토끼부터 먹습니다. 거리를 먼저 비교하도록 (거리, 행, 열) \
         순서로 정렬하세요.",
    ),
    &Mistake::new(
        "nine-left-on-map",
        || {
            let stays = |(blocks, is_edible)| Nine::Stays { blocks, is_edible };
            let carried = [false, true].map(|leaves_a_trail| Nine::Carried { leaves_a_trail });
            let nines =
                [(true, true), (true, false), (false, true)].map(stays).into_iter().chain(carried);
            variants(nines.map(HuntVariant::Nine))
        },
        "A 9 stays on the map, where it blocks the way at first and can be eaten at size 10. Set \
         the starting cell to 0 as soon as you have read it, and never write a 9.",
        "지도에 9가 남아 있습니다. 이 9는 처음에는 길을 막고, 크기가 10이 되면 먹이로 보입니다. \
         시작 칸은 읽자마자 0으로 바꾸고, 지도에 9를 다시 적지 마세요.",
    ),
    &Mistake::new(
        "manhattan-distance",
        || {
            let straight = |(in_choosing, in_counting)| Straight { in_choosing, in_counting };
            variants(
                [(true, true), (true, false), (false, true)]
                    .map(straight)
                    .into_iter()
                    .chain([NothingBlocks]),
            )
        },
        "The program measures distance as if nothing stood in the way. Larger rabbits block the \
         path, so take distances from a BFS that goes around them.",
        "가로막는 것이 없는 것처럼 거리를 잽니다. 더 큰 토끼가 있는 칸은 지나갈 수 없으므로, \
         돌아가는 길까지 따지는 BFS로 거리를 구하세요.",
    ),
    &Mistake::new(
        "equal-size-blocks",
        || variants([EqualBlocks]),
        "The program treats a rabbit of the same size as Simba as a wall. Its cell can be passed: \
         enter a cell when rabbit <= size.",
        "심바와 크기가 같은 토끼를 벽으로 여깁니다. 그 칸은 지나갈 수 있습니다. (토끼 크기) <= \
         (심바 크기)이면 들어가세요.",
    ),
    &Mistake::new(
        "eats-equal-size",
        || variants([EatsEqual]),
        "The program eats a rabbit of the same size as Simba. Its cell can only be passed: eat \
         when 0 < rabbit < size.",
        "심바와 크기가 같은 토끼까지 먹고 있습니다. 그 칸은 지나갈 수만 있습니다. 0 < (토끼 크기) < \
         (심바 크기)일 때만 먹으세요.",
    ),
    &Mistake::new(
        "meal-count-not-reset",
        || variants([CountNotReset]),
        "The program keeps its count of meals after growing, so Simba grows too soon. Set the \
         count back to 0 at each growth.",
        "크기가 커진 뒤에도 먹은 수를 그대로 두어서 심바가 너무 빨리 자랍니다. 크기가 커질 때마다 \
         먹은 수를 0으로 되돌리세요.",
    ),
    &Mistake::new(
        "wrong-start-size",
        || variants([StartsAt(1), StartsAt(3)]),
        "The program starts Simba at the wrong size. The size is 2 at first.",
        "심바의 처음 크기가 틀렸습니다. 처음 크기는 2입니다.",
    )
    .proved_by_writing("2", "1"),
    &Mistake::new(
        "wrong-growth",
        || {
            variants(
                [
                    Growth::SizePlus(1),
                    Growth::SizePlus(-1),
                    Growth::Every(1),
                    Growth::Every(2),
                    Growth::Never,
                    Growth::Later(1),
                    Growth::Later(-1),
                    Growth::ByWeight { needs_exactly: true },
                    Growth::ByWeight { needs_exactly: false },
                ]
                .map(Grows),
            )
        },
        "The program lets Simba grow after the wrong number of meals, or never. Each meal adds 1 \
         to the count; when the count equals the size, set it to 0 and add 1 to the size.",
        "심바가 자라는 시점이 틀렸거나 아예 자라지 않습니다. 한 마리 먹을 때마다 먹은 수를 1 \
         늘리고, 그 수가 크기와 같아지면 0으로 되돌린 뒤 크기를 1 늘리세요.",
    ),
    &Mistake::new(
        "visited-not-reset",
        || variants([true, false].map(|beyond_the_meal| MarksStay { beyond_the_meal })),
        "After a meal, the program finds nothing in the cells that it has searched before. Begin \
         each search with a fresh visited array, and with everything else that a search changes.",
        "한 번 먹고 나면 앞서 탐색한 칸에서는 아무것도 찾지 못합니다. 탐색을 시작할 때마다 방문 \
         배열을 비롯해 탐색이 바꾸는 값을 모두 초기화하세요.",
    ),
    &Mistake::new(
        "stops-at-walled-prey",
        || variants([StopsAtWalledPrey]),
        "The program gives up as soon as one rabbit that could be eaten is out of reach. Pass over \
         that one, and stop only when none can be reached.",
        "먹을 수 있는 토끼 중 하나라도 닿을 수 없으면 바로 끝냅니다. 그 토끼는 건너뛰고, 닿을 수 \
         있는 먹이가 하나도 없을 때만 끝내세요.",
    ),
    &Mistake::new(
        "walled-prey-eaten",
        || variants([WalledPreyAt(-1), WalledPreyAt(0)]),
        "The program goes for a rabbit that the search never reached: a distance left at -1 or 0 \
         looks like the nearest. Choose only among the cells that were reached.",
        "탐색이 닿지 못한 토끼를 먹으러 갑니다. -1이나 0으로 남은 거리가 가장 가까운 것처럼 보이기 \
         때문입니다. 탐색이 닿은 칸 중에서만 고르세요.",
    ),
    &Mistake::new(
        "last-search-counted",
        || {
            let ways = [(0, true), (1, true), (0, false), (1, false)];
            variants(ways.map(|(plus, even_if_none_is_left)| LastSearchCounts { plus, even_if_none_is_left }))
        },
        "The steps of the last search, which finds nothing, are added to the time. The answer is \
         the second of the last meal.",
        "먹이를 찾지 못한 마지막 탐색의 거리까지 시간에 더합니다. 답은 마지막으로 먹은 시각입니다.",
    ),
    &Mistake::new(
        "position-not-updated",
        || variants([StaysAtStart]),
        "Every search begins at the starting cell. After a meal, Simba is where the rabbit was.",
        "매번 처음 위치에서 탐색을 시작합니다. 토끼를 먹은 뒤에는 그 칸이 심바의 위치입니다.",
    ),
    &Mistake::new(
        "distance-off-by-one",
        || variants([SecondsPerMeal(1), SecondsPerMeal(-1)]),
        "Each walk is counted one second too long or too short. The cell where a search begins is \
         at distance 0, and eating takes no time.",
        "한 번 이동할 때마다 1초씩 더 세거나 덜 셉니다. 탐색을 시작하는 칸의 거리는 0이고, 먹는 \
         데는 시간이 걸리지 않습니다.",
    ),
    &Mistake::new(
        "time-not-summed",
        || variants([OnlyLastWalkCounts]),
        "The program prints the length of the last walk. Add up all the walks.",
        "마지막으로 이동한 거리만 출력합니다. 이동한 거리를 모두 더하세요.",
    ),
    &search_mistakes::DEPTH_FIRST,
    &search_mistakes::EDGE_SKIPPED,
    &search_mistakes::DIRECTION_MISSING,
    &search_mistakes::DIAGONAL_MOVES,
    &search_mistakes::small_infinity(|| search_mistakes::horizons(&[40, 50, 99, 100, 200])),
];

pub(super) static ON_SPEED: Text = Text::new(
    "One search for each meal is enough, not one for each rabbit. Mark a cell as visited when you \
     put it in the queue, not when you take it out.",
    "탐색은 토끼마다 하지 말고 한 번 먹을 때마다 한 번만 하면 됩니다. 방문 표시는 큐에서 꺼낼 때가 \
     아니라 큐에 넣을 때 하세요.",
);

pub(super) static ON_LOOPS: Text = Text::new(
    "Check that the search marks the cells it has queued, that an eaten rabbit leaves the map, and \
     that the hunt ends when no rabbit can be reached, even if some are left.",
    "큐에 넣은 칸에 방문 표시를 하는지, 먹은 토끼를 지도에서 지우는지, 토끼가 남아 있어도 닿을 수 \
     없으면 끝내는지 확인하세요.",
);

fn variants(variants: impl IntoIterator<Item = HuntVariant>) -> Vec<Variant> {
    variants.into_iter().map(Variant::Hunt).collect()
}
