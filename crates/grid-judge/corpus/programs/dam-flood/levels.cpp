#include <iostream>
#include <queue>
using namespace std;

int t, k, town[102][102];
bool wet[102][102];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

bool inside(int r, int c) {
    return 1 <= r && r <= t && 1 <= c && c <= t;
}

int main() {
    int x, y;
    cin >> t;
    for (int i = 1; i <= t; i++)
        for (int j = 1; j <= t; j++) cin >> town[i][j];
    cin >> x >> y >> k;
    queue<pair<int, int>> q;
    q.push(make_pair(y, x));
    wet[y][x] = true;
    for (int hour = 0; hour < k && !q.empty(); hour++) {
        int cells = q.size();
        for (int i = 0; i < cells; i++) {
            int r = q.front().first, c = q.front().second;
            q.pop();
            for (int d = 0; d < 4; d++) {
                int nr = r + dr[d], nc = c + dc[d];
                if (inside(nr, nc) && town[nr][nc] == 0 && !wet[nr][nc]) {
                    wet[nr][nc] = true;
                    q.push(make_pair(nr, nc));
                }
            }
        }
    }
    if (q.empty()) cout << "OH, MY GOD" << endl;
    else cout << q.size() << endl;
    return 0;
}
