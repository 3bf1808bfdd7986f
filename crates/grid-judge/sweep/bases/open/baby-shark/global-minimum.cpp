#include <cstdio>
#include <queue>
using namespace std;

int n;
int a[22][22];
int check[22][22];
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};
int shark_x, shark_y;
int shark_size = 2;
int min_dist, min_x, min_y;

void init() {
    min_dist = 401;
    min_x = 21;
    min_y = 21;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            check[i][j] = -1;
}

void bfs() {
    queue<pair<int, int>> q;
    check[shark_x][shark_y] = 0;
    q.push(make_pair(shark_x, shark_y));
    if (!q.empty()) fprintf(stderr, "search %d %d\n", q.front().first, q.front().second); // log
    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        fprintf(stderr, "take %d %d %d\n", x, y, check[x][y]); // log
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx < 1 || nx > n || ny < 1 || ny > n)
                continue;
            if (check[nx][ny] != -1 || a[nx][ny] > shark_size)
                continue;
            check[nx][ny] = check[x][y] + 1;
            fprintf(stderr, "enter %d %d %d\n", nx, ny, check[nx][ny]); // log
            if (a[nx][ny] != 0 && a[nx][ny] < shark_size) {
                if (min_dist > check[nx][ny]) {
                    min_x = nx;
                    min_y = ny;
                    min_dist = check[nx][ny];
                } else if (min_dist == check[nx][ny]) {
                    if (min_x > nx || (min_x == nx && min_y > ny)) {
                        min_x = nx;
                        min_y = ny;
                    }
                }
            }
            q.push(make_pair(nx, ny));
        }
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            scanf("%d", &a[i][j]);
            if (a[i][j] == 9) {
                shark_x = i;
                shark_y = j;
                a[i][j] = 0;
            }
        }
    }
    fprintf(stderr, "side %d %d\n", n, n); // log
    for (int r = 1; r <= n; r++) { // log
        fprintf(stderr, "row %d", r); // log
        for (int c = 1; c <= n; c++) fprintf(stderr, " %d", a[r][c]); // log
        fprintf(stderr, "\n"); // log
    } // log
    int result = 0;
    int eat_cnt = 0;
    while (true) {
        fprintf(stderr, "shark %d %d %d %d\n", shark_x, shark_y, shark_size, result); // log
        init();
        bfs();
        if (min_dist == 401)
            break;
        fprintf(stderr, "eat %d %d\n", min_x, min_y); // log
        result += check[min_x][min_y];
        eat_cnt++;
        if (eat_cnt == shark_size) {
            shark_size++;
            eat_cnt = 0;
        }
        a[min_x][min_y] = 0;
        shark_x = min_x;
        shark_y = min_y;
        fprintf(stderr, "fed %d %d\n", shark_size, result); // log
    }
    printf("%d\n", result);
    return 0;
}
