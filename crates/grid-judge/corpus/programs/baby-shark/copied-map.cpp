#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
using namespace std;
typedef vector<vector<int> > vv;
struct Fish { int dist, r, c; };
bool comp(const Fish &a, const Fish &b) {
    return a.dist * 400 + a.r * 20 + a.c < b.dist * 400 + b.r * 20 + b.c;
}
vector<Fish> look(vv sea, Fish s, int size) {
    int n = sea.size();
    vector<Fish> ret;
    queue<Fish> q;
    q.push(s);
    while (!q.empty()) {
        Fish f = q.front(); q.pop();
        if (sea[f.r][f.c] > size) continue;
        if (f.r < 0 || f.c < 0 || f.r >= n || f.c >= n) continue;
        if (sea[f.r][f.c] > 0 && sea[f.r][f.c] < size) ret.push_back(f);
        sea[f.r][f.c] = 100;
        q.push({f.dist + 1, f.r + 1, f.c});
        q.push({f.dist + 1, f.r - 1, f.c});
        q.push({f.dist + 1, f.r, f.c + 1});
        q.push({f.dist + 1, f.r, f.c - 1});
    }
    sort(ret.begin(), ret.end(), comp);
    return ret;
}
int main() {
    int n; cin >> n;
    vv sea(n, vector<int>(n));
    Fish s;
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
        cin >> sea[i][j];
        if (sea[i][j] == 9) s = {0, i, j};
    }
    for (int size = 2; ; size++)
        for (int k = 0; k < size; k++) {
            sea[s.r][s.c] = 0;
            vector<Fish> v = look(sea, s, size);
            if (v.empty()) { cout << s.dist; return 0; }
            s = v.front();
        }
}
