#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Node {
    int r, c, d;
};

int N;
int board[20][20];
bool visited[20][20];
const int dr[] = {-1, 0, 0, 1};
const int dc[] = {0, -1, 1, 0};

bool cmp(const Node& a, const Node& b) {
    if (a.d != b.d)
        return a.d < b.d;
    if (a.r != b.r)
        return a.r < b.r;
    return a.c < b.c;
}

bool inside(int r, int c) {
    return r >= 0 && c >= 0 && r < N && c < N;
}

int main() {
    cin >> N;
    Node baby = {0, 0, 0};
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < N; c++) {
            cin >> board[r][c];
            if (board[r][c] == 9)
                baby = {r, c, 0};
        }
    }
    cerr << "side " << N << " " << N << "\n"; // log
    for (int r = 0; r < N; r++) { // log
        cerr << "row " << r + 1; // log
        for (int c = 0; c < N; c++) cerr << " " << board[r][c]; // log
        cerr << "\n"; // log
    } // log
    int weight = 2;
    int ate = 0;
    int total = 0;
    for (;;) {
        cerr << "shark " << baby.r + 1 << " " << baby.c + 1 << " " << weight << " " << total << "\n"; // log
        board[baby.r][baby.c] = 0;
        memset(visited, false, sizeof(visited));
        vector<Node> food;
        queue<Node> q;
        q.push({baby.r, baby.c, 0});
        if (!q.empty()) cerr << "search " << q.front().r + 1 << " " << q.front().c + 1 << "\n"; // log
        visited[baby.r][baby.c] = true;
        while (!q.empty()) {
            Node cur = q.front();
            q.pop();
            cerr << "take " << cur.r + 1 << " " << cur.c + 1 << " " << cur.d << "\n"; // log
            if (board[cur.r][cur.c] > 0 && board[cur.r][cur.c] < weight) {
                food.push_back(cur);
                continue;
            }
            for (int k = 0; k < 4; k++) {
                int nr = cur.r + dr[k];
                int nc = cur.c + dc[k];
                if (inside(nr, nc) && !visited[nr][nc] && board[nr][nc] <= weight) {
                    visited[nr][nc] = true;
                    q.push({nr, nc, cur.d + 1});
                    cerr << "enter " << nr + 1 << " " << nc + 1 << "\n"; // log
                    if (!q.empty()) cerr << "queue " << q.back().r + 1 << " " << q.back().c + 1 << " " << q.back().d << "\n"; // log
                }
            }
        }
        if (food.empty())
            break;
        sort(food.begin(), food.end(), cmp);
        baby = food[0];
        cerr << "eat " << baby.r + 1 << " " << baby.c + 1 << "\n"; // log
        total += baby.d;
        ate += 1;
        if (ate == weight) {
            weight += 1;
            ate = 0;
        }
        cerr << "fed " << weight << " " << total << "\n"; // log
    }
    cout << total << endl;
}
