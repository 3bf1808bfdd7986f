#include <stdio.h>

struct point {
    int x, y, t;
};

struct point queue[10010];
int map[102][102];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int main() {
    int n, sx, sy, k, i, j;
    int front = 0;
    int rear = 0;
    int cnt = 0;
    scanf("%d", &n);
    for (i = 1; i <= n; i++)
        for (j = 1; j <= n; j++)
            scanf("%d", &map[i][j]);
    scanf("%d %d", &sx, &sy);
    scanf("%d", &k);
    fprintf(stderr, "side %d %d\nlake %d %d\nhours %d\n", n, n, sy, sx, k); // log
    for (int r = 1; r <= n; r++) { // log
        fprintf(stderr, "row %d", r); // log
        for (int c = 1; c <= n; c++) fprintf(stderr, " %d", map[r][c]); // log
        fprintf(stderr, "\n"); // log
    } // log

    queue[rear].x = sx;
    queue[rear].y = sy;
    queue[rear].t = 0;
    rear++;
    fprintf(stderr, "search %d %d\n", queue[front].y, queue[front].x); // log
    map[sy][sx] = 1;
    while (front < rear) {
        struct point p = queue[front];
        front++;
        fprintf(stderr, "take %d %d %d\n", p.y, p.x, p.t); // log
        if (p.t > k)
            break;
        if (p.t == k) {
            cnt++;
            fprintf(stderr, "count %d %d\n", p.y, p.x); // log
        }
        for (i = 0; i < 4; i++) {
            int nx = p.x + dx[i];
            int ny = p.y + dy[i];
            if (nx >= 1 && nx <= n && ny >= 1 && ny <= n && map[ny][nx] == 0) {
                map[ny][nx] = 1;
                queue[rear].x = nx;
                queue[rear].y = ny;
                queue[rear].t = p.t + 1;
                fprintf(stderr, "enter %d %d\nqueue %d %d %d\n", ny, nx, queue[rear].y, queue[rear].x, queue[rear].t); // log
                rear++;
            }
        }
    }
    if (cnt == 0)
        printf("OH, MY GOD\n");
    else
        printf("%d\n", cnt);
    return 0;
}
