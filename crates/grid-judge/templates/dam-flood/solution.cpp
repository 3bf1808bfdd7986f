#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    int t, x, y, k, dams = 0;
    cin >> t;
    vector<vector<int>> map(t, vector<int>(t)), hour(t, vector<int>(t, -1));
    for (auto &row : map)
        for (int &cell : row) cin >> cell;
    cin >> x >> y >> k;

    queue<pair<int, int>> cells;
    hour[y - 1][x - 1] = 0;
    for (cells.emplace(y - 1, x - 1); !cells.empty(); cells.pop()) {
        auto [r, c] = cells.front();
        if (hour[r][c] == k) dams++;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= t || nc < 0 || nc >= t) continue;
            if (map[nr][nc] == 1 || hour[nr][nc] >= 0) continue;
            hour[nr][nc] = hour[r][c] + 1;
            cells.emplace(nr, nc);
        }
    }
    if (dams > 0) cout << dams << '\n';
    else cout << "OH, MY GOD\n";
}
