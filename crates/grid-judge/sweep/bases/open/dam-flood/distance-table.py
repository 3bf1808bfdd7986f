log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
from collections import deque

t = int(input())
town = [list(map(int, input().split())) for _ in range(t)]
x, y = map(int, input().split())
k = int(input())
log("side", t, t)  # log
for _r, _row in enumerate(town): log("row", _r + 1, *_row)  # log
log("lake", y, x)  # log
log("hours", k)  # log

hour = [[-1] * t for _ in range(t)]
hour[y - 1][x - 1] = 0
q = deque()
q.append((y - 1, x - 1))
if q: log("search", q[0][0] + 1, q[0][1] + 1)  # log
dr = [0, 0, -1, 1]
dc = [-1, 1, 0, 0]
while q:
    r, c = q.popleft()
    log("take", r + 1, c + 1, hour[r][c])  # log
    for d in range(4):
        nr = r + dr[d]
        nc = c + dc[d]
        if nr < 0 or nr >= t or nc < 0 or nc >= t:
            continue
        if town[nr][nc] == 0 and hour[nr][nc] < 0:
            hour[nr][nc] = hour[r][c] + 1
            q.append((nr, nc))
            log("enter", nr + 1, nc + 1, hour[nr][nc])  # log

dams = 0
for i in range(t):
    for j in range(t):
        if hour[i][j] == k:
            dams += 1
            log("count", i + 1, j + 1)  # log
if dams > 0:
    print(dams)
else:
    print("OH, MY GOD")
