log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
import sys
from collections import deque

input = sys.stdin.readline
m, n, p = map(int, input().split())
board = [list(input().strip()) for _ in range(m)]
dps = {}
for _ in range(p):
    name, power = input().split()
    dps[name] = int(power)
hp = int(input())
log("side", m, n)  # log
for _r, _row in enumerate(board): log("row", _r + 1, *_row)  # log
for _id in dps: log("dps", _id, dps[_id])  # log
log("health", hp)  # log

dist = [[-1] * n for _ in range(m)]
q = deque()
for i in range(m):
    for j in range(n):
        if board[i][j] == "B":
            q.append((i, j))
            dist[i][j] = 0
if q: log("search", q[0][0] + 1, q[0][1] + 1)  # log

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]
arrivals = []
while q:
    x, y = q.popleft()
    log("take", x + 1, y + 1, dist[x][y])  # log
    if board[x][y].islower():
        arrivals.append((dist[x][y], board[x][y]))
        if arrivals: log("arrive", arrivals[-1][1], arrivals[-1][0])  # log
    for k in range(4):
        nx = x + dx[k]
        ny = y + dy[k]
        if 0 <= nx < m and 0 <= ny < n:
            if board[nx][ny] != "X" and dist[nx][ny] == -1:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
                log("enter", nx + 1, ny + 1, dist[nx][ny])  # log

count = 0
total = 0
last = 0
for t, name in arrivals:
    hp -= total * (t - last)
    log("hp", t, hp)  # log
    if hp <= 0:
        break
    count += 1
    log("loot", name)  # log
    total += dps[name]
    last = t
print(count)
