//! The hunt as people get it wrong. The solver's `Cast` fills the blanks, such as `{prey}`.

use grid_io::Text;

use super::variants::HuntVariant::*;
use super::variants::{Growth::*, Nine::*, Preference::*};
use crate::problems::search::all_direction_orders;
use crate::problems::{Evidence, Mistake, Variant::Hunt, search_mistakes};

pub(super) const ALL: &[&Mistake] = &[
    &Mistake::new(
        "direction-order-ties",
        Text::new(
            "A tie goes to the first {prey} that it meets",
            "거리가 같으면 처음 만난 {prey}를 먹음",
        ),
        || all_direction_orders().map(FirstMet).map(Prefers).map(Hunt).collect(),
        "Of the nearest {many_prey}, the program eats the first that its search meets, and no order \
         of directions makes that right. Collect them all, and take the smallest (row, column).",
        "가장 가까운 {prey} 가운데 탐색이 처음 만난 것을 먹습니다. 방향 순서를 어떻게 정해도 틀릴 수 \
         있습니다. 가장 가까운 {prey}를 모두 모은 뒤 (행, 열)이 가장 작은 것을 고르세요.",
    ),
    &Mistake::new(
        "column-first-ties",
        Text::new("Ties go to the left before the top", "거리가 같을 때 위쪽보다 왼쪽을 먼저 고름"),
        || vec![Hunt(Prefers(ColumnFirst))],
        "Ties go to the leftmost {prey}, not the topmost. Check which of x and y is the row.",
        "거리가 같으면 위쪽보다 왼쪽 {prey}를 먼저 고릅니다. x와 y 중 무엇이 행인지 확인하세요.",
    ),
    &Mistake::new(
        "reversed-ties",
        Text::new("Ties go the wrong way", "거리가 같을 때 고르는 순서가 거꾸로임"),
        || [Rows(-1, -1), Rows(1, -1), Rows(-1, 1)].map(Prefers).map(Hunt).into(),
        "Among equally near {many_prey} the program prefers a lower one, or one further right. The \
         smallest (row, column) wins; look for a <= that should be <, or for a max-heap.",
        "거리가 같은 {prey} 중에서 더 아래나 더 오른쪽 것을 고릅니다. (행, 열)이 가장 작은 것을 \
         골라야 합니다. < 대신 <=를 썼거나 최대 힙을 쓰지 않았는지 보세요.",
    ),
    &Mistake::new(
        "prey-by-size",
        Text::new("It chooses its prey by size", "먹이를 크기로 고름"),
        || [Size(1), Size(-1), SmallestAnywhere].map(Prefers).map(Hunt).into(),
        "The program chooses its prey by size. Only the distance counts, then row, then column.",
        "먹을 수 있는 {prey} 중에서 고를 때 크기를 따집니다. 거리, 행, 열 순서로만 비교하세요.",
    ),
    &Mistake::new(
        "distance-not-first",
        Text::new("The distance does not come first", "거리를 가장 먼저 비교하지 않음"),
        || vec![Hunt(Prefers(TopmostAnywhere))],
        "The program goes for the topmost {prey}, however far. Sort by (distance, row, column).",
        "거리와 상관없이 가장 위의 {prey}부터 먹습니다. (거리, 행, 열) 순서로 비교하세요.",
    ),
    &Mistake::new(
        "nine-left-on-map",
        Text::new("A 9 stays on the map", "지도에 9가 남아 있음"),
        || [Stays, OnlyBlocks, OnlyFeeds, Carried, Copied].map(Leaves).map(Hunt).into(),
        "A 9 stays on the map, where it can block the way, or be eaten at size 10. Set the starting \
         cell to 0 and never write a 9, or let each test take a 9 for an empty cell.",
        "지도에 9가 남아 있습니다. 이 9는 길을 막거나, 크기가 10이 되면 먹이로 보일 수 있습니다. \
         시작 칸을 0으로 바꾸고 9를 다시 적지 않거나, 모든 조건에서 9를 빈칸으로 다루세요.",
    ),
    &Mistake::new(
        "manhattan-distance",
        Text::new("Distances ignore what is in the way", "길이 막힌 것을 무시하고 거리를 잼"),
        || [Straight, StraightInChoosing, StraightInCounting, NothingBlocks].map(Hunt).into(),
        "Distances ignore the larger {many_prey} in the way. Take them from a BFS that goes around.",
        "길을 막는 더 큰 {prey}를 무시하고 거리를 잽니다. 돌아가는 길까지 따지는 BFS를 쓰세요.",
    ),
    &Mistake::new(
        "equal-size-blocks",
        Text::new("A {prey} of equal size blocks the way", "크기가 같은 {prey}를 지나가지 못함"),
        || vec![Hunt(EqualBlocks)],
        "The program treats a {prey} of the same size as {hunter} as a wall. Its cell can be passed: \
         enter a cell when {prey} <= size.",
        "{hunter}와 크기가 같은 {prey}를 벽으로 여깁니다. 그 칸은 지나갈 수 있습니다. ({prey} 크기) <= \
         ({hunter} 크기)이면 들어가세요.",
    ),
    &Mistake::new(
        "eats-equal-size",
        Text::new("It eats a {prey} of equal size", "크기가 같은 {prey}를 먹음"),
        || vec![Hunt(EatsEqual)],
        "The program eats a {prey} as large as {hunter}. Eat only when 0 < {prey} < size.",
        "크기가 같은 {prey}까지 먹습니다. 0 < ({prey} 크기) < ({hunter} 크기)일 때만 먹으세요.",
    ),
    &Mistake::new(
        "meal-count-not-reset",
        Text::new("The count of meals is kept after growing", "자란 뒤 먹은 수를 초기화하지 않음"),
        || vec![Hunt(CountNotReset)],
        "The count of meals is kept after growing, so {hunter} grows too soon. Set it back to 0.",
        "자란 뒤에도 먹은 수가 남아서 {hunter}가 너무 빨리 자랍니다. 자랄 때마다 0으로 되돌리세요.",
    ),
    &Mistake::new(
        "wrong-start-size",
        Text::new("The first size is not 2", "처음 크기가 2가 아님"),
        || [StartsAt(1), StartsAt(3)].map(Hunt).into(),
        "The program starts {hunter} at the wrong size. The size is 2 at first.",
        "{hunter}의 처음 크기가 틀렸습니다. 처음 크기는 2입니다.",
    )
    .with(Evidence::Literal { wrong: "1", right: "2" }),
    &Mistake::new(
        "wrong-growth",
        Text::new("It grows at the wrong time, or never", "자라는 시점이 틀림"),
        || {
            let from_the_first = [SizePlus(1), SizePlus(-1), Every(1), Every(2), Never];
            let subtler = [Later(1), Later(-1), ByExactWeight, ByWeight];
            from_the_first.into_iter().chain(subtler).map(Grows).map(Hunt).collect()
        },
        "The program lets {hunter} grow after the wrong number of meals, or never. Each meal adds 1 \
         to the count; when the count equals the size, set it to 0 and add 1 to the size.",
        "{hunter}가 자라는 시점이 틀렸거나 아예 자라지 않습니다. 한 마리 먹을 때마다 먹은 수를 1 \
         늘리고, 그 수가 크기와 같아지면 0으로 되돌린 뒤 크기를 1 늘리세요.",
    ),
    &Mistake::new(
        "visited-not-reset",
        Text::new(
            "One search's marks are kept for the next",
            "탐색마다 방문 표시를 초기화하지 않음",
        ),
        || [MarksStay, NearMarksStay].map(Hunt).into(),
        "After a meal, the program finds nothing in the cells that it has searched before. Begin \
         each search with a fresh visited array, and with everything else that a search changes.",
        "한 번 먹고 나면 앞서 탐색한 칸에서는 아무것도 찾지 못합니다. 탐색을 시작할 때마다 방문 \
         배열을 비롯해 탐색이 바꾸는 값을 모두 초기화하세요.",
    ),
    &Mistake::new(
        "stops-at-walled-prey",
        Text::new("It gives up when some prey is out of reach", "닿을 수 없는 먹이가 있으면 끝냄"),
        || vec![Hunt(StopsAtWalledPrey)],
        "The program gives up once any prey is out of reach. Stop only when none can be reached.",
        "닿을 수 없는 먹이가 하나만 있어도 끝냅니다. 닿을 수 있는 먹이가 없을 때만 끝내세요.",
    ),
    &Mistake::new(
        "walled-prey-eaten",
        Text::new("It eats prey that is out of reach", "닿을 수 없는 먹이를 먹음"),
        || [WalledPreyAt(-1), WalledPreyAt(0)].map(Hunt).into(),
        "An unreached {prey}, left at distance -1 or 0, looks nearest. Skip such {many_prey}.",
        "닿지 못해 거리가 -1이나 0으로 남은 {prey}를 먹으러 갑니다. 탐색이 닿은 칸에서만 고르세요.",
    ),
    &Mistake::new(
        "last-search-counted",
        Text::new("The last, empty search adds to the time", "먹이를 못 찾은 탐색까지 시간에 더함"),
        || {
            let ways = [LastSearchCounts, LastSearchCountsIfAnyIsLeft];
            ways.iter().flat_map(|way| [0, 1].map(way)).map(Hunt).collect()
        },
        "The last search finds nothing, yet adds to the time. Print the second of the last meal.",
        "먹이를 찾지 못한 마지막 탐색의 거리까지 시간에 더합니다. 답은 마지막으로 먹은 시각입니다.",
    ),
    &Mistake::new(
        "position-not-updated",
        Text::new("It does not move to its meal", "먹은 뒤 위치를 옮기지 않음"),
        || vec![Hunt(StaysAtStart)],
        "Every search begins at the starting cell. After a meal, {hunter} is where the {prey} was.",
        "매번 처음 위치에서 탐색을 시작합니다. {prey}를 먹은 뒤에는 그 칸이 {hunter}의 위치입니다.",
    ),
    &Mistake::new(
        "distance-off-by-one",
        Text::new("Each walk is a second off", "이동할 때마다 1초씩 어긋남"),
        || [SecondsPerMeal(1), SecondsPerMeal(-1)].map(Hunt).into(),
        "Each walk is a second off. A search begins at distance 0, and eating takes no time.",
        "이동할 때마다 1초씩 어긋납니다. 출발 칸의 거리는 0이고, 먹는 데는 시간이 들지 않습니다.",
    )
    .off_by_one(),
    &Mistake::new(
        "time-not-summed",
        Text::new("The walks are not added up", "이동 시간을 누적하지 않음"),
        || vec![Hunt(OnlyLastWalkCounts)],
        "The program prints the length of the last walk. Add up all the walks.",
        "마지막으로 이동한 거리만 출력합니다. 이동한 거리를 모두 더하세요.",
    ),
    &search_mistakes::DEPTH_FIRST,
    &search_mistakes::EDGE_SKIPPED,
    &search_mistakes::DIRECTION_MISSING,
    &search_mistakes::DIAGONAL_MOVES,
    &search_mistakes::small_infinity(|| search_mistakes::horizons(&[40, 50, 99, 100, 200])),
];

/// It is named for what is seen, if none of the exact ones fits.
pub(crate) static WRONG_TIE_BREAK: Mistake = Mistake::general(
    "wrong-tie-break",
    Text::new("Ties go to the wrong {prey}", "거리가 같을 때 엉뚱한 {prey}를 고름"),
    "Ties sometimes go to the wrong {prey}. Collect the nearest; take the least (row, column).",
    "가장 가까운 {prey} 중 엉뚱한 것을 고르기도 합니다. (행, 열)이 가장 작은 것을 고르세요.",
);
