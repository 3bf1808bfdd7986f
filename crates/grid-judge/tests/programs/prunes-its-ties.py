# A depth-first search that gives up at the best distance so far, and so misses a tie.
import sys
sys.setrecursionlimit(10 ** 6)

INF = 987654321
N = int(input())
MAP = [list(map(int, input().split())) for _ in range(N)]

shark_size = 2
shark_eat = 0
shark_r = shark_c = 0
best = [INF, INF, INF]
cost = []


def init():
    global cost, best
    cost = [[INF] * N for _ in range(N)]
    best = [INF, INF, INF]


def dfs(r, c, depth):
    global best
    if not (0 <= r < N and 0 <= c < N):
        return
    if MAP[r][c] > shark_size:
        return
    if depth >= cost[r][c]:
        return
    if depth >= best[0]:
        return
    cost[r][c] = depth
    if MAP[r][c] != 0 and MAP[r][c] != shark_size:
        if [depth, r, c] < best:
            best = [depth, r, c]
        return
    dfs(r - 1, c, depth + 1)
    dfs(r, c - 1, depth + 1)
    dfs(r, c + 1, depth + 1)
    dfs(r + 1, c, depth + 1)


def eat():
    global shark_r, shark_c, shark_eat, shark_size
    shark_r = best[1]
    shark_c = best[2]
    MAP[shark_r][shark_c] = 0
    shark_eat += 1
    if shark_eat == shark_size:
        shark_eat = 0
        shark_size += 1


for i in range(N):
    for j in range(N):
        if MAP[i][j] == 9:
            shark_r, shark_c = i, j
            MAP[i][j] = 0

time = 0
while True:
    init()
    dfs(shark_r, shark_c, 0)
    if best[0] == INF:
        print(time)
        break
    time += best[0]
    eat()
