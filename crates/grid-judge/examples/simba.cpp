// Passes the sample, and is wrong. Find out why:
//     cargo xtask judge simba-solver crates/grid-judge/examples/simba.cpp
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Step { int row, col, seconds; };

int main() {
    int n, size = 2, eaten = 0;
    cin >> n;
    vector<vector<int>> map(n, vector<int>(n));
    Step simba{};
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            cin >> map[r][c];
            if (map[r][c] == 9) simba = {r, c, 0}, map[r][c] = 0;
        }

    const int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};  // up, left, right, down
    for (bool ate = true; ate;) {
        ate = false;
        vector<vector<bool>> seen(n, vector<bool>(n));
        queue<Step> todo({simba});
        for (; !todo.empty() && !ate; todo.pop()) {
            Step at = todo.front();
            if (0 < map[at.row][at.col] && map[at.row][at.col] < size) {
                simba = at, map[at.row][at.col] = 0, ate = true;
                if (++eaten == size) size++, eaten = 0;
            }
            for (int d = 0; d < 4; d++) {
                int r = at.row + dr[d], c = at.col + dc[d];
                if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c] || map[r][c] > size) continue;
                seen[r][c] = true;
                todo.push({r, c, at.seconds + 1});
            }
        }
    }
    cout << simba.seconds << '\n';
}
