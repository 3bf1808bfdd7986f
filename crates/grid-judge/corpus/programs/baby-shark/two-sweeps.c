#include <stdio.h>
#define BIG 9999

int map[30][30];
int d[30][30];
int n, size = 2;

int min(int a, int b) { return a < b ? a : b; }

void update(int i, int j)
{
    int m;
    if (map[i][j] > size) return;
    m = min(min(d[i-1][j], d[i+1][j]), min(d[i][j-1], d[i][j+1]));
    d[i][j] = min(d[i][j], m + 1);
}

int main(void)
{
    int i, j, x = 0, y = 0, eat = 0, time = 0, best;
    scanf("%d", &n);
    for (i = 1; i <= n; i++)
        for (j = 1; j <= n; j++) {
            scanf("%d", &map[i][j]);
            if (map[i][j] == 9) { x = i; y = j; map[i][j] = 0; }
        }

    while (1) {
        for (i = 0; i < 30; i++)
            for (j = 0; j < 30; j++) d[i][j] = BIG;
        d[x][y] = 0;

        /* 거리 계산 */
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++) update(i, j);
        for (i = n; i >= 1; i--)
            for (j = n; j >= 1; j--) update(i, j);

        best = BIG;
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++)
                if (map[i][j] > 0 && map[i][j] < size && d[i][j] < best) {
                    best = d[i][j];
                    x = i;
                    y = j;
                }
        if (best == BIG) break;
        time += best;
        map[x][y] = 0;
        eat++;
        if (eat == size) { size++; eat = 0; }
    }
    printf("%d", time);
    return 0;
}
