#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
typedef pair<int, int> pii;

const int dr[4] = {1, 0, -1, 0};
const int dc[4] = {0, 1, 0, -1};
int m, n, p;
string board[1002];
int dist[1002][1002];
int atk[26];
pii loc[26];
bool exist[26];
ll hp;

bool oob(int r, int c) {
  return r < 0 || r >= m || c < 0 || c >= n;
}

int main() {
  ios_base::sync_with_stdio(0);
  cin.tie(0);
  cin >> m >> n >> p;
  queue<pii> q;
  for (int i = 0; i < m; i++) {
    cin >> board[i];
    for (int j = 0; j < n; j++) {
      dist[i][j] = -1;
      if (board[i][j] == 'B') {
        q.push({i, j});
        dist[i][j] = 0;
      } else if (islower(board[i][j])) {
        loc[board[i][j] - 'a'] = {i, j};
        exist[board[i][j] - 'a'] = true;
      }
    }
  }
  fprintf(stderr, "side %d %d\n", m, n); // log
  for (int r = 0; r < m && r < 1002; r++) { fprintf(stderr, "row %d", r + 1); for (char ch : board[r]) fprintf(stderr, " %c", ch); fprintf(stderr, "\n"); } // log
  for (int i = 0; i < p; i++) {
    char id;
    cin >> id;
    cin >> atk[id - 'a'];
  }
  for (int k = 0; k < 26; k++) if (atk[k] || any_of(board, board + 1002, [&](const string &s) { return s.find('a' + k) != string::npos; })) fprintf(stderr, "dps %c %d\n", 'a' + k, atk[k]); // log
  cin >> hp;
  fprintf(stderr, "health %lld\n", hp); // log

  for (auto copy = q; !copy.empty(); copy.pop()) fprintf(stderr, "search %d %d\n", copy.front().first + 1, copy.front().second + 1); // log
  while (!q.empty()) {
    pii cur = q.front();
    q.pop();
    fprintf(stderr, "take %d %d %d\n", cur.first + 1, cur.second + 1, dist[cur.first][cur.second]); // log
    for (int dir = 0; dir < 4; dir++) {
      int nr = cur.first + dr[dir];
      int nc = cur.second + dc[dir];
      if (oob(nr, nc)) continue;
      if (board[nr][nc] == 'X' || dist[nr][nc] >= 0) continue;
      dist[nr][nc] = dist[cur.first][cur.second] + 1;
      fprintf(stderr, "enter %d %d %d\n", nr + 1, nc + 1, dist[nr][nc]); // log
      q.push({nr, nc});
    }
  }

  priority_queue<pii, vector<pii>, greater<pii>> pq;
  for (int i = 0; i < 26; i++) {
    if (!exist[i]) continue;
    int d = dist[loc[i].first][loc[i].second];
    if (d == -1) continue;
    pii item = {d, i};
    size_t had = pq.size(); // log
    pq.push(item);
    if (pq.size() > had) fprintf(stderr, "arrive %c %d\n", 'a' + item.second, item.first); // log
  }

  int ans = 0;
  ll sum = 0;
  for (int t = 0; hp > 0 && !pq.empty(); t++) {
    while (!pq.empty() && pq.top().first <= t) {
      int who = pq.top().second;
      pq.pop();
      sum += atk[who];
      int counted = ans; // log
      ans++;
      if (ans > counted) fprintf(stderr, "loot %c\n", 'a' + who); // log
    }
    hp -= sum;
    fprintf(stderr, "hp %d %lld\n", t + 1, hp); // log
  }
  cout << ans << '\n';
}
