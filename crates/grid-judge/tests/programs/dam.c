#include <stdio.h>

int t, k, town[102][102], hour[102][102], queue[10002]; /* 마을 */
int step[] = {0, 1, 0, -1, 0};

int main(void) {
    int x, y, head = 0, tail = 0, dams = 0;
    scanf("%d", &t);
    for (int r = 1; r <= t; r++)
        for (int c = 1; c <= t; c++) scanf("%d", &town[r][c]);
    scanf("%d %d %d", &x, &y, &k);

    hour[y][x] = 1;
    queue[tail++] = y * 128 + x;
    while (head < tail) {
        int r = queue[head] / 128, c = queue[head] % 128;
        head++;
        if (hour[r][c] == k + 1) dams++;
        for (int d = 0; d < 4; d++) {
            int nr = r + step[d], nc = c + step[d + 1];
            if (nr < 1 || nr > t || nc < 1 || nc > t || town[nr][nc] || hour[nr][nc]) continue;
            hour[nr][nc] = hour[r][c] + 1;
            queue[tail++] = nr * 128 + nc;
        }
    }
    if (dams) printf("%d\n", dams);
    else printf("OH, MY GOD\n");
    return 0;
}
