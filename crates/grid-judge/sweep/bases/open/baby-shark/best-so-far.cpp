#include <cstdio> // log
#include <iostream>
#include <queue>
#include <cstring>
#define MAX 30
using namespace std;

int N;
int MAP[MAX][MAX];
bool Visit[MAX][MAX];
int Shark_X, Shark_Y;
int Shark_Size = 2;
int Eat_Cnt = 0;
int Answer = 0;
int Fish_X, Fish_Y, Fish_Dist;

int dx[] = { 0, 0, 1, -1 };
int dy[] = { 1, -1, 0, 0 };

void Input()
{
    cin >> N;
    for (int i = 1; i <= N; i++)
    {
        for (int j = 1; j <= N; j++)
        {
            cin >> MAP[i][j];
            if (MAP[i][j] == 9)
            {
                Shark_X = i;
                Shark_Y = j;
                MAP[i][j] = 0;
            }
        }
    }
}

bool Is_Better(int x, int y, int Cnt)
{
    if (Cnt != Fish_Dist) return Cnt < Fish_Dist;
    if (x != Fish_X) return x < Fish_X;
    return y < Fish_Y;
}

void BFS(int a, int b)
{
    memset(Visit, false, sizeof(Visit));
    queue<pair<pair<int, int>, int>> Q;
    Q.push(make_pair(make_pair(a, b), 0));
    if (!Q.empty()) fprintf(stderr, "search %d %d\n", Q.front().first.first, Q.front().first.second); // log
    Visit[a][b] = true;

    while (Q.empty() == false)
    {
        int x = Q.front().first.first;
        int y = Q.front().first.second;
        int Cnt = Q.front().second;
        Q.pop();
        fprintf(stderr, "take %d %d %d\n", x, y, Cnt); // log

        if (MAP[x][y] > 0 && MAP[x][y] < Shark_Size && Is_Better(x, y, Cnt))
        {
            Fish_X = x;
            Fish_Y = y;
            Fish_Dist = Cnt;
        }

        for (int i = 0; i < 4; i++)
        {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx >= 1 && ny >= 1 && nx <= N && ny <= N)
            {
                if (Visit[nx][ny] == false && MAP[nx][ny] <= Shark_Size)
                {
                    Visit[nx][ny] = true;
                    fprintf(stderr, "enter %d %d\n", nx, ny); // log
                    size_t had = Q.size(); // log
                    Q.push(make_pair(make_pair(nx, ny), Cnt + 1));
                    if (Q.size() > had) fprintf(stderr, "queue %d %d %d\n", Q.back().first.first, Q.back().first.second, Q.back().second); // log
                }
            }
        }
    }
}

void Solution()
{
    while (1)
    {
        Fish_Dist = 987654321;
        fprintf(stderr, "shark %d %d %d %d\n", Shark_X, Shark_Y, Shark_Size, Answer); // log
        BFS(Shark_X, Shark_Y);
        if (Fish_Dist == 987654321) break;

        fprintf(stderr, "eat %d %d\n", Fish_X, Fish_Y); // log
        Answer = Answer + Fish_Dist;
        MAP[Fish_X][Fish_Y] = 0;
        Shark_X = Fish_X;
        Shark_Y = Fish_Y;
        Eat_Cnt++;
        if (Eat_Cnt == Shark_Size)
        {
            Eat_Cnt = 0;
            Shark_Size++;
        }
        fprintf(stderr, "fed %d %d\n", Shark_Size, Answer); // log
    }
    cout << Answer << endl;
}

int main(void)
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    Input();
    fprintf(stderr, "side %d %d\n", N, N); // log
    for (int r = 1; r <= N; r++) { fprintf(stderr, "row %d", r); for (int c = 1; c <= N; c++) fprintf(stderr, " %d", MAP[r][c]); fprintf(stderr, "\n"); } // log
    Solution();
    return 0;
}
