#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int m, n, p, dps[26], dist[1000][1000];
char board[1000][1001];
int dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};

int main() {
    scanf("%d %d %d", &m, &n, &p);
    queue<pair<int, int>> q;
    for (int i = 0; i < m; i++) {
        scanf("%s", board[i]);
        for (int j = 0; j < n; j++) {
            dist[i][j] = board[i][j] == 'B' ? 0 : -1;
            if (board[i][j] == 'B') q.push({i, j});
        }
    }
    for (int i = 0; i < p; i++) {
        char id;
        scanf(" %c", &id);
        scanf("%d", &dps[id - 'a']);
    }
    long long hp, sum = 0;
    scanf("%lld", &hp);
    while (!q.empty()) {
        int y = q.front().first, x = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || ny >= m || nx < 0 || nx >= n) continue;
            if (board[ny][nx] == 'X' || dist[ny][nx] != -1) continue;
            dist[ny][nx] = dist[y][x] + 1;
            q.push({ny, nx});
        }
    }
    vector<pair<int, int>> players;
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++)
            if (board[i][j] >= 'a' && dist[i][j] != -1)
                players.push_back({dist[i][j], dps[board[i][j] - 'a']});
    sort(players.begin(), players.end());
    int answer = 0, before = 0;
    for (auto player : players) {
        hp -= sum * (player.first - before);
        if (hp <= 0) break;
        before = player.first;
        sum += player.second;
        answer++;
    }
    printf("%d\n", answer);
}
