#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int main() {
    int m, n, p, hp, dps[26] = {};
    cin >> m >> n >> p;
    vector<string> map(m);
    for (string &row : map) cin >> row;
    for (char letter; p-- > 0;) cin >> letter >> dps[letter - 'a'];
    cin >> hp;

    // The search starts at the boss, one ring a second. A cell that it has reached becomes a wall.
    vector<pair<int, int>> ring;
    for (int r = 0; r < m; r++)
        for (int c = 0; c < n; c++)
            if (map[r][c] == 'B') ring.emplace_back(r, c), map[r][c] = 'X';
    int players = 0, damage = 0;
    while (!ring.empty() && (hp -= damage) > 0) {
        vector<pair<int, int>> next;
        for (auto [r, c] : ring)
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= m || nc < 0 || nc >= n || map[nr][nc] == 'X') continue;
                if (map[nr][nc] != '.') players++, damage += dps[map[nr][nc] - 'a'];
                map[nr][nc] = 'X';
                next.emplace_back(nr, nc);
            }
        ring = next;
    }
    cout << players << '\n';
}
