#include <stdio.h>

char map[1005][1005];
int when[1005][1005];
int qr[1000005], qc[1000005];
int dps[128], arrive[128], got[128];
int M, N, P, head, tail;

void push(int r, int c, int t) {
    if (r < 1 || r > M || c < 1 || c > N)
        return;
    if (map[r][c] == 'X' || when[r][c] != 0)
        return;
    when[r][c] = t;
    if (tail == 0) fprintf(stderr, "search %d %d\n", r, c); // log
    qr[tail] = r;
    qc[tail] = c;
    tail++;
    fprintf(stderr, "enter %d %d %d\n", r, c, when[r][c] - 1); // log
}

int main(void) {
    int i, j, hp = 0;
    scanf("%d %d %d", &M, &N, &P);
    for (i = 1; i <= M; i++)
        scanf("%s", map[i] + 1);
    for (i = 0; i < P; i++) {
        char id;
        int value;
        scanf(" %c %d", &id, &value);
        dps[id] = value;
    }
    scanf("%d", &hp);
    fprintf(stderr, "side %d %d\nhealth %d\n", M, N, hp); // log
    for (int r = 1; r <= M; r++) { // log
        fprintf(stderr, "row %d", r); // log
        for (int c = 1; c <= N; c++) fprintf(stderr, " %c", map[r][c] ? map[r][c] : '?'); // log
        fprintf(stderr, "\n"); // log
    } // log
    for (int k = 'a'; k <= 'z'; k++) fprintf(stderr, "dps %c %d\n", k, dps[k]); // log
    for (i = 1; i <= M; i++)
        for (j = 1; j <= N; j++)
            if (map[i][j] == 'B')
                push(i, j, 1);
    int latest = 0;
    while (head < tail) {
        int r = qr[head];
        int c = qc[head];
        int t = when[r][c];
        head++;
        fprintf(stderr, "take %d %d %d\n", r, c, t - 1); // log
        if (map[r][c] >= 'a') {
            arrive[map[r][c]] = t - 1;
            if (arrive[map[r][c]]) fprintf(stderr, "arrive %c %d\n", map[r][c], arrive[map[r][c]]); // log
            latest = t;
        }
        push(r - 1, c, t + 1);
        push(r + 1, c, t + 1);
        push(r, c - 1, t + 1);
        push(r, c + 1, t + 1);
    }
    int sec = 0;
    while (hp > 0 && sec < latest) {
        sec++;
        for (i = 'a'; i <= 'z'; i++) {
            if (arrive[i] > 0 && arrive[i] < sec) {
                hp -= dps[i];
                got[i] = 1;
            }
        }
        fprintf(stderr, "hp %d %d\n", sec, hp); // log
    }
    for (int k = 'a'; k <= 'z'; k++) if (got[k]) fprintf(stderr, "loot %c\n", k); // log
    int sum = 0;
    for (i = 'a'; i <= 'z'; i++)
        sum += got[i];
    printf("%d\n", sum);
    return 0;
}
