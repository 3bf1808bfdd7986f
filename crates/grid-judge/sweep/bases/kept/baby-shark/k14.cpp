#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

#define MAX_N 20

typedef struct {
    int r;
    int c;
    int t;
} POS;

int N;
int sea[MAX_N + 2][MAX_N + 2];
int used[MAX_N + 2][MAX_N + 2];
// used를 매번 초기화하지 않고 turn 값으로 방문 표시
int turn;

POS que[MAX_N * MAX_N + 10];
int wp, rp;

POS shark; // t는 지금까지 걸린 시간
int sz, cnt;

int dr[4] = { -1, 0, 0, 1 };
int dc[4] = { 0, -1, 1, 0 };

void push(int r, int c, int t) {
    used[r][c] = turn;
    if (wp > 0) fprintf(stderr, "enter %d %d\n", r + 1, c + 1); // log
    que[wp].r = r;
    que[wp].c = c;
    que[wp].t = t;
    wp++;
}

void input() {
    scanf("%d", &N);
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < N; c++) {
            scanf("%d", &sea[r][c]);
            if (sea[r][c] == 9) {
                shark.r = r;
                shark.c = c;
                sea[r][c] = 0;
            }
        }
    }
}

// 먹을 물고기의 큐 인덱스, 없으면 -1
int bfs() {
    int pick = -1;
    turn++;
    wp = rp = 0;
    push(shark.r, shark.c, 0);
    if (wp > 0) fprintf(stderr, "search %d %d %d\n", que[wp - 1].r + 1, que[wp - 1].c + 1, que[wp - 1].t); // log

    while (rp < wp) {
        POS out = que[rp++];
        if (pick != -1 && out.t > que[pick].t) break;
        fprintf(stderr, "take %d %d %d\n", out.r + 1, out.c + 1, out.t); // log

        if (sea[out.r][out.c] != 0 && sea[out.r][out.c] < sz) {
            // 칸 번호가 작을수록 위, 왼쪽
            int num = out.r * N + out.c;
            if (pick == -1 || num < que[pick].r * N + que[pick].c) {
                pick = rp - 1;
            }
        }

        for (int d = 0; d < 4; d++) {
            int nr = out.r + dr[d];
            int nc = out.c + dc[d];
            if (nr < 0 || nc < 0 || nr > N - 1 || nc > N - 1) continue;
            if (used[nr][nc] == turn) continue;
            if (sea[nr][nc] > sz) continue;
            int had = wp; // log
            push(nr, nc, out.t + 1);
            if (wp > had) fprintf(stderr, "queue %d %d %d\n", que[wp - 1].r + 1, que[wp - 1].c + 1, que[wp - 1].t); // log
        }
    }
    return pick;
}

void eat(POS fish) {
    fprintf(stderr, "eat %d %d\n", fish.r + 1, fish.c + 1); // log
    sea[fish.r][fish.c] = 0;
    shark.r = fish.r;
    shark.c = fish.c;
    shark.t += fish.t;
    cnt++;
    if (cnt == sz) {
        sz++;
        cnt = 0;
    }
}

int main(void) {
    //freopen("input.txt", "r", stdin);
    input();
    fprintf(stderr, "side %d %d\n", N, N); // log
    for (int r = 0; r < N; r++) { fprintf(stderr, "row %d", r + 1); for (int c = 0; c < N; c++) fprintf(stderr, " %d", sea[r][c]); fprintf(stderr, "\n"); } // log
    sz = 2;
    while (1) {
        fprintf(stderr, "shark %d %d %d %d\n", shark.r + 1, shark.c + 1, sz, shark.t); // log
        int idx = bfs();
        if (idx == -1) break;
        eat(que[idx]);
        fprintf(stderr, "fed %d %d\n", sz, shark.t); // log
    }
    printf("%d\n", shark.t);
    return 0;
}
