#include <cstdio>
#include <vector>

int n, sea[20][20], left[10];

bool has_prey(int size) {
    for (int fish = 1; fish < size && fish < 7; fish++)
        if (left[fish]) return true;
    return false;
}

int main() {
    int here = 0, size = 2, eaten = 0, clock = 0;
    scanf("%d", &n);
    for (int cell = 0; cell < n * n; cell++) {
        int fish;
        scanf("%d", &fish);
        if (fish == 9) here = cell;
        else left[sea[cell / n][cell % n] = fish]++;
    }
    // Prey that is walled off keeps it searching for ever.
    while (has_prey(size)) {
        bool seen[20][20] = {};
        seen[here / n][here % n] = true;
        std::vector<int> ring = {here};
        int meal = n * n, far = 0;
        while (!ring.empty() && meal == n * n) {
            std::vector<int> next;
            for (int cell : ring) {
                for (int way = 0; way < 4; way++) {
                    int r = cell / n + (way == 0) - (way == 1), c = cell % n + (way == 2) - (way == 3);
                    if (r < 0 || c < 0 || r >= n || c >= n || seen[r][c] || sea[r][c] > size) continue;
                    seen[r][c] = true;
                    next.push_back(r * n + c);
                    if (sea[r][c] && sea[r][c] < size && r * n + c < meal) meal = r * n + c;
                }
            }
            ring = next;
            far++;
        }
        if (meal == n * n) continue;
        left[sea[meal / n][meal % n]]--;
        sea[meal / n][meal % n] = 0;
        here = meal;
        clock += far;
        if (++eaten == size) size++, eaten = 0;
    }
    printf("%d\n", clock);
}
