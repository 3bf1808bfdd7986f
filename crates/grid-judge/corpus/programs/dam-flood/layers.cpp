#include <iostream>
#include <vector>
using namespace std;

int main() {
    int T;
    cin >> T;
    vector<vector<int>> m(T + 2, vector<int>(T + 2, 1));
    for (int i = 1; i <= T; i++)
        for (int j = 1; j <= T; j++)
            cin >> m[i][j];
    int x, y, K;
    cin >> x >> y >> K;

    vector<vector<pair<int, int>>> layer(10005);
    layer[0].push_back({y, x});
    m[y][x] = 1;
    int maxTime = T * 2;
    for (int h = 0; h < maxTime; h++) {
        for (auto &p : layer[h]) {
            for (int s : {-1, 1}) {
                int r = p.first, c = p.second;
                if (!m[r + s][c]) {
                    m[r + s][c] = 1;
                    layer[h + 1].push_back({r + s, c});
                }
                if (!m[r][c + s]) {
                    m[r][c + s] = 1;
                    layer[h + 1].push_back({r, c + s});
                }
            }
        }
    }

    if (layer[K].empty()) cout << "OH, MY GOD" << endl;
    else cout << layer[K].size() << endl;
    return 0;
}
