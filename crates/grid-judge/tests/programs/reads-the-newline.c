#include <stdio.h>

char s[1002][1002];
int when[1002][1002];
int qr[1000005], qc[1000005];
int dps[256], reach[256];

int main() {
    int m, n, p, hp = 0;
    int head = 0, tail = 0;
    int dr[] = {-1, 1, 0, 0};
    int dc[] = {0, 0, -1, 1};

    scanf("%d %d %d", &m, &n, &p);
    for (int i = 1; i <= m; i++) {
        scanf("%s", s[i] + 1);
        for (int j = 1; j <= n; j++) {
            if (s[i][j] == 'B') {
                qr[tail] = i;
                qc[tail] = j;
                tail++;
                when[i][j] = 1;
            }
        }
    }
    for (int i = 0; i < p; i++) {
        char id;
        int d = 0;
        scanf("%c %d", &id, &d);
        dps[id] = d;
    }
    scanf("%d", &hp);

    int last = 0;
    while (head < tail) {
        int r = qr[head];
        int c = qc[head];
        head++;
        last = when[r][c];
        reach[s[r][c]] = when[r][c];
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k];
            int nc = c + dc[k];
            if (s[nr][nc] == '\0' || s[nr][nc] == 'X' || when[nr][nc]) continue;
            when[nr][nc] = when[r][c] + 1;
            qr[tail] = nr;
            qc[tail] = nc;
            tail++;
        }
    }

    int cnt = 0, sum = 0;
    for (int t = 1; t <= last && hp > 0; t++) {
        for (int ch = 'a'; ch <= 'z'; ch++) {
            if (reach[ch] == t) {
                cnt++;
                sum += dps[ch];
            }
        }
        hp -= sum;
    }
    printf("%d\n", cnt);
    return 0;
}
