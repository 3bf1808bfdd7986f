#include <cstdio> // log
#include <iostream>
#include <queue>
#include <set>
#include <tuple>
#include <vector>
using namespace std;

const int EMPTY = 0;
const int SHARK = 9;
const pair<int, int> DIRS[4] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

struct BabyShark {
    int y = 0;
    int x = 0;
    int size = 2;
    int eaten = 0;
    int time = 0;

    void grow() {
        if (++eaten < size) return;
        size++;
        eaten = 0;
    }
};

// {거리, 행, 열}을 set에 넣으면 맨 앞이 먹을 물고기
set<tuple<int, int, int>> findPrey(const vector<vector<int>>& ocean, const BabyShark& shark) {
    int n = ocean.size();
    set<tuple<int, int, int>> prey;
    vector<vector<bool>> discovered(n, vector<bool>(n, false));
    queue<tuple<int, int, int>> q;
    q.emplace(0, shark.y, shark.x);
    if (!q.empty()) fprintf(stderr, "search %d %d %d\n", get<1>(q.back()) + 1, get<2>(q.back()) + 1, get<0>(q.back())); // log
    discovered[shark.y][shark.x] = true;

    while (!q.empty()) {
        auto [cost, y, x] = q.front();
        q.pop();
        fprintf(stderr, "take %d %d %d\n", y + 1, x + 1, cost); // log
        for (auto [dy, dx] : DIRS) {
            int ny = y + dy;
            int nx = x + dx;
            if (ny < 0 || n <= ny || nx < 0 || n <= nx) continue;
            int fish = ocean[ny][nx];
            if (discovered[ny][nx] || shark.size < fish) continue;
            discovered[ny][nx] = true;
            fprintf(stderr, "enter %d %d\n", ny + 1, nx + 1); // log
            size_t had = q.size(); // log
            q.emplace(cost + 1, ny, nx);
            if (q.size() > had) fprintf(stderr, "queue %d %d %d\n", get<1>(q.back()) + 1, get<2>(q.back()) + 1, get<0>(q.back())); // log
            if (fish != EMPTY && fish != shark.size) {
                prey.emplace(cost + 1, ny, nx);
            }
        }
    }
    return prey;
}

int simulate(vector<vector<int>>& ocean, BabyShark shark) {
    while (true) {
        fprintf(stderr, "shark %d %d %d %d\n", shark.y + 1, shark.x + 1, shark.size, shark.time); // log
        auto prey = findPrey(ocean, shark);
        if (prey.empty()) return shark.time;

        auto [cost, y, x] = *prey.begin();
        fprintf(stderr, "eat %d %d\n", y + 1, x + 1); // log
        // 지도 위의 상어도 같이 옮긴다
        ocean[shark.y][shark.x] = EMPTY;
        ocean[y][x] = SHARK;
        shark.y = y;
        shark.x = x;
        shark.time += cost;
        shark.grow();
        fprintf(stderr, "fed %d %d\n", shark.size, shark.time); // log
    }
}

int main() {
    int n;
    cin >> n;
    vector<vector<int>> ocean(n, vector<int>(n));
    BabyShark shark;
    for (int y = 0; y < n; ++y) {
        for (int x = 0; x < n; ++x) {
            cin >> ocean[y][x];
            if (ocean[y][x] != SHARK) continue;
            shark.y = y;
            shark.x = x;
        }
    }
    fprintf(stderr, "side %d %d\n", n, n); // log
    for (int r = 0; r < (int)ocean.size(); r++) { fprintf(stderr, "row %d", r + 1); for (int c = 0; c < (int)ocean[r].size(); c++) fprintf(stderr, " %d", r == shark.y && c == shark.x && ocean[r][c] == 9 ? 0 : ocean[r][c]); fprintf(stderr, "\n"); } // log
    cout << simulate(ocean, shark) << '\n';
    return 0;
}
