#include <cstdio>
#include <vector>
using namespace std;

int t, k, town[100][100]; // 마을

int main() {
    int x, y;
    scanf("%d", &t);
    for (int r = 0; r < t; r++)
        for (int c = 0; c < t; c++) scanf("%d", &town[r][c]);
    scanf("%d %d %d", &x, &y, &k);

    vector<int> ring = {(y - 1) * t + x - 1};
    town[y - 1][x - 1] = 1;
    for (int hour = 0; hour < k; hour++) {
        vector<int> next;
        for (int cell : ring)
            for (int d = 0; d < 4; d++) {
                int r = cell / t + (d == 0) - (d == 1), c = cell % t + (d == 2) - (d == 3);
                if (r < 0 || c < 0 || r >= t || c >= t || town[r][c]) continue;
                town[r][c] = 1;
                next.push_back(r * t + c);
            }
        ring = next;
    }
    if (ring.empty()) puts("OH, MY GOD");
    else printf("%d\n", (int)ring.size());
}
