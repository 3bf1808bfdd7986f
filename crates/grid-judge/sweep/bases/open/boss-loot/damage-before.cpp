#include <cstdio>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int INF = 1000000000;
int dy[4] = {-1, 1, 0, 0};
int dx[4] = {0, 0, -1, 1};

int main() {
    int m, n, p;
    cin >> m >> n >> p;
    vector<string> grid(m);
    vector<int> py(26, -1);
    vector<int> px(26, -1);
    int by = 0;
    int bx = 0;
    for (int i = 0; i < m; i++) {
        cin >> grid[i];
        for (int j = 0; j < n; j++) {
            if (grid[i][j] == 'B') {
                by = i;
                bx = j;
            } else if (grid[i][j] >= 'a' && grid[i][j] <= 'z') {
                py[grid[i][j] - 'a'] = i;
                px[grid[i][j] - 'a'] = j;
            }
        }
    }
    vector<long long> dps(26, 0);
    for (int i = 0; i < p; i++) {
        char id;
        cin >> id;
        cin >> dps[id - 'a'];
    }
    long long hp = 0;
    cin >> hp;
    fprintf(stderr, "side %d %d\nhealth %lld\n", m, n, hp); // log
    for (size_t r = 0; r < grid.size(); r++) { // log
        fprintf(stderr, "row %d", (int)r + 1); // log
        for (char c : grid[r]) fprintf(stderr, " %c", c); // log
        fprintf(stderr, "\n"); // log
    } // log
    for (int k = 0; k < (int)dps.size(); k++) fprintf(stderr, "dps %c %lld\n", 'a' + k, dps[k]); // log
    for (int k = 0; k < (int)min(py.size(), px.size()); k++) fprintf(stderr, "player %c %d %d\n", 'a' + k, py[k] + 1, px[k] + 1); // log

    vector<vector<int>> d(m, vector<int>(n, INF));
    queue<pair<int, int>> q;
    q.push({by, bx});
    if (!q.empty()) fprintf(stderr, "search %d %d\n", q.front().first + 1, q.front().second + 1); // log
    d[by][bx] = 0;
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        fprintf(stderr, "take %d %d %d\n", y + 1, x + 1, d[y][x]); // log
        for (int k = 0; k < 4; k++) {
            int ny = y + dy[k];
            int nx = x + dx[k];
            if (ny < 0 || ny >= m || nx < 0 || nx >= n || grid[ny][nx] == 'X')
                continue;
            if (d[ny][nx] > d[y][x] + 1) {
                d[ny][nx] = d[y][x] + 1;
                q.push({ny, nx});
                fprintf(stderr, "enter %d %d %d\n", ny + 1, nx + 1, d[ny][nx]); // log
            }
        }
    }

    vector<int> reach(26, INF);
    for (int i = 0; i < 26; i++) {
        if (py[i] != -1)
            reach[i] = d[py[i]][px[i]];
    }
    for (int k = 0; k < (int)reach.size(); k++) if (reach[k] < INF - 1) fprintf(stderr, "arrive %c %d\n", 'a' + k, reach[k]); // log
    int answer = 0;
    for (int i = 0; i < 26; i++) {
        if (reach[i] == INF)
            continue;
        fprintf(stderr, "arrive %c %d\n", 'a' + i, reach[i]); // log
        long long dealt = 0;
        for (int j = 0; j < 26; j++) {
            if (reach[j] < reach[i])
                dealt += dps[j] * (reach[i] - reach[j]);
        }
        fprintf(stderr, "hp %d %lld\n", reach[i], hp - dealt); // log
        if (dealt < hp) {
            answer++;
            fprintf(stderr, "loot %c\n", 'a' + i); // log
        }
    }
    cout << answer << "\n";
    return 0;
}
