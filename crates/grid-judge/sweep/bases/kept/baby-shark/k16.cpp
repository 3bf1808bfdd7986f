// [백준] 16236 아기 상어 (C++) - 배열 큐 + 우선순위를 정수 하나로 합치기
#include <bits/stdc++.h>
using namespace std;

const int NONE = 100000000;
const int dr[4] = {-1, 0, 1, 0};
const int dc[4] = {0, 1, 0, -1};

struct Baby {
    int r, c;
    int level;
    int hunger; // 크기가 커지려면 더 먹어야 하는 물고기 수
    int sec;
};

int n;
vector<vector<int>> sea;
int qr[1000], qc[1000];

bool inRange(int r, int c) {
    return 0 <= r && r < n && 0 <= c && c < n;
}

// 거리 * 10000 + 행 * 100 + 열 이 가장 작은 물고기가 다음 먹이!
int findKey(const Baby& baby) {
    vector<vector<int>> dist(n, vector<int>(n, -1));
    int head = 0;
    int tail = 0;
    int key = NONE;
    qr[tail] = baby.r;
    qc[tail] = baby.c;
    tail++;
    if (head < tail) fprintf(stderr, "search %d %d\n", qr[head] + 1, qc[head] + 1); // log
    dist[baby.r][baby.c] = 0;
    while (head < tail) {
        int r = qr[head];
        int c = qc[head];
        head++;
        fprintf(stderr, "take %d %d %d\n", r + 1, c + 1, dist[r][c]); // log
        // 이미 찾은 먹이보다 멀리 갈 필요는 없다
        if (dist[r][c] >= key / 10000) break;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (!inRange(nr, nc)) continue;
            if (dist[nr][nc] >= 0) continue;
            int fish = sea[nr][nc];
            if (fish > baby.level) continue;
            dist[nr][nc] = dist[r][c] + 1;
            fprintf(stderr, "enter %d %d %d\n", nr + 1, nc + 1, dist[nr][nc]); // log
            qr[tail] = nr;
            qc[tail] = nc;
            tail++;
            if (fish == 0 || fish == baby.level) continue;
            key = min(key, dist[nr][nc] * 10000 + nr * 100 + nc);
        }
    }
    return key;
}

bool hunt(Baby& baby) {
    fprintf(stderr, "shark %d %d %d %d\n", baby.r + 1, baby.c + 1, baby.level, baby.sec); // log
    int key = findKey(baby);
    if (key == NONE) return false; // 엄마 상어 호출
    baby.r = key / 100 % 100;
    baby.c = key % 100;
    fprintf(stderr, "eat %d %d\n", baby.r + 1, baby.c + 1); // log
    baby.sec += key / 10000;
    sea[baby.r][baby.c] = 0;
    baby.hunger--;
    if (baby.hunger == 0) {
        baby.level++;
        baby.hunger = baby.level;
    }
    fprintf(stderr, "fed %d %d\n", baby.level, baby.sec); // log
    return true;
}

int main() {
    cin >> n;
    sea.assign(n, vector<int>(n, 0));
    Baby baby = {};
    baby.level = 2;
    baby.hunger = 2;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            cin >> sea[r][c];
            if (sea[r][c] != 9) continue;
            baby.r = r;
            baby.c = c;
            sea[r][c] = 0; // 이걸 빼먹으면 시작 칸을 못 지나간다
        }
    }
    fprintf(stderr, "side %d %d\n", n, n); // log
    for (size_t r = 0; r < sea.size(); r++) { fprintf(stderr, "row %d", (int)r + 1); for (int v : sea[r]) fprintf(stderr, " %d", v); fprintf(stderr, "\n"); } // log
    bool ate = true;
    while (ate) {
        ate = hunt(baby);
    }
    cout << baby.sec << '\n';
    return 0;
}
