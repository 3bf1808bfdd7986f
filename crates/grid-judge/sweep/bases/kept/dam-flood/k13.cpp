#include <bits/stdc++.h>
using namespace std;

const int max_n = 104;
const int dy[] = {-1, 0, 1, 0};
const int dx[] = {0, 1, 0, -1};
int t, k, sy, sx, a[max_n][max_n], visited[max_n][max_n];
queue<pair<int, int>> q;

// 한 시간 동안 물이 퍼진다
void go() {
    queue<pair<int, int>> temp;
    while (q.size()) {
        int y, x;
        tie(y, x) = q.front();
        q.pop();
        fprintf(stderr, "take %d %d\n", y, x); // log
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i];
            int nx = x + dx[i];
            if (a[ny][nx] || visited[ny][nx]) continue;
            visited[ny][nx] = 1;
            fprintf(stderr, "enter %d %d\n", ny, nx); // log
            temp.push({ny, nx});
        }
    }
    q = temp;
}

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    // 바깥을 전부 건물로 채워 두면 범위 검사가 필요 없다
    fill(&a[0][0], &a[0][0] + max_n * max_n, 1);
    cin >> t;
    for (int i = 1; i <= t; i++) {
        for (int j = 1; j <= t; j++) {
            cin >> a[i][j];
        }
    }
    cin >> sx >> sy;
    cin >> k;
    fprintf(stderr, "side %d %d\nlake %d %d\nhours %d\n", t, t, sy, sx, k); // log
    for (int r = 1; r <= t; r++) { fprintf(stderr, "row %d", r); for (int c = 1; c <= t; c++) fprintf(stderr, " %d", a[r][c]); fprintf(stderr, "\n"); } // log

    visited[sy][sx] = 1;
    q.push({sy, sx});
    if (q.size()) fprintf(stderr, "search %d %d\n", q.front().first, q.front().second); // log
    while (k > 0 && q.size()) {
        go();
        k--;
    }

    // 큐에 남은 칸이 댐을 지을 곳
    int ret = q.size();
    for (auto copy = q; copy.size(); copy.pop()) fprintf(stderr, "count %d %d\n", copy.front().first, copy.front().second); // log
    if (ret) cout << ret << "\n";
    else cout << "OH, MY GOD" << "\n";
    return 0;
}
