log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
from collections import deque

n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]

for i in range(n):
    for j in range(n):
        if graph[i][j] == 9:
            sx, sy = i, j
            graph[i][j] = 0
log("side", n, n)  # log
for _r, _row in enumerate(graph): log("row", _r + 1, *_row)  # log


def bfs(sx, sy, size):
    dist = [[-1] * n for _ in range(n)]
    dist[sx][sy] = 0
    q = deque([(sx, sy)])
    log("search", q[0][0] + 1, q[0][1] + 1)  # log
    fish = []
    while q:
        x, y = q.popleft()
        log("take", x + 1, y + 1, dist[x][y])  # log
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and dist[nx][ny] == -1:
                if graph[nx][ny] <= size:
                    dist[nx][ny] = dist[x][y] + 1
                    q.append((nx, ny))
                    log("enter", nx + 1, ny + 1, dist[nx][ny])  # log
                    if 0 < graph[nx][ny] < size:
                        fish.append((dist[nx][ny], nx, ny))
    fish.sort()
    return fish


size = 2
cnt = 0
result = 0
while True:
    log("shark", sx + 1, sy + 1, size, result)  # log
    fish = bfs(sx, sy, size)
    if len(fish) == 0:
        break
    d, sx, sy = fish[0]
    log("eat", sx + 1, sy + 1)  # log
    result += d
    graph[sx][sy] = 0
    cnt += 1
    if cnt == size:
        size += 1
        cnt = 0
    log("fed", size, result)  # log
print(result)
