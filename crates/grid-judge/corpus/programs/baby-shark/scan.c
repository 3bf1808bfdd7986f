#include <stdio.h>
#include <string.h>

int n, map[20][20], dist[20][20], qy[400], qx[400];
int dy[4] = {0, 0, 1, -1}, dx[4] = {1, -1, 0, 0};
int sy, sx, size = 2;

void bfs(void) {
    int head = 0, tail = 1;
    memset(dist, -1, sizeof(dist));
    qy[0] = sy;
    qx[0] = sx;
    dist[sy][sx] = 0;
    while (head < tail) {
        int y = qy[head], x = qx[head];
        head++;
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || ny >= n || nx < 0 || nx >= n) continue;
            if (dist[ny][nx] != -1 || map[ny][nx] > size) continue;
            dist[ny][nx] = dist[y][x] + 1;
            qy[tail] = ny;
            qx[tail++] = nx;
        }
    }
}

int main(void) {
    int total = 0, count = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &map[i][j]);
            if (map[i][j] == 9) { sy = i; sx = j; map[i][j] = 0; }
        }
    while (1) {
        int best = 9999, by = -1, bx = -1;
        bfs();
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++) {
                if (map[y][x] == 0 || map[y][x] >= size) continue;
                if (dist[y][x] != -1 && dist[y][x] < best) { best = dist[y][x]; by = y; bx = x; }
            }
        if (by == -1) break;
        sy = by;
        sx = bx;
        map[by][bx] = 0;
        total += best;
        count++;
        if (count == size) { size++; count = 0; }
    }
    printf("%d\n", total);
    return 0;
}
