#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    int n, row = 0, col = 0;
    cin >> n;
    vector<vector<int>> map(n, vector<int>(n));
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            cin >> map[r][c];
            if (map[r][c] == 9) row = r, col = c, map[r][c] = 0;
        }

    int size = 2, eaten = 0, seconds = 0;
    while (true) {
        // The order of (distance, row, column) is the order of the rules.
        const tuple<int, int, int> none(n * n, 0, 0);
        auto best = none;
        vector<vector<int>> distance(n, vector<int>(n, -1));
        queue<pair<int, int>> cells;
        distance[row][col] = 0;
        for (cells.emplace(row, col); !cells.empty(); cells.pop()) {
            auto [r, c] = cells.front();
            if (map[r][c] > 0 && map[r][c] < size) best = min(best, make_tuple(distance[r][c], r, c));
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
                if (map[nr][nc] > size || distance[nr][nc] >= 0) continue;
                distance[nr][nc] = distance[r][c] + 1;
                cells.emplace(nr, nc);
            }
        }
        if (best == none) break;
        int walk;
        tie(walk, row, col) = best;
        seconds += walk;
        map[row][col] = 0;
        if (++eaten == size) size++, eaten = 0;
    }
    cout << seconds << '\n';
}
