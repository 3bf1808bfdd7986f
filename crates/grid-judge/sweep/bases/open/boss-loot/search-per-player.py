log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
from collections import deque


def bfs(sr, sc):
    visited = [[0] * N for _ in range(M)]
    visited[sr][sc] = 1
    queue = deque([(sr, sc, 0)])
    log("search", queue[0][0] + 1, queue[0][1] + 1)  # log
    while queue:
        r, c, cnt = queue.popleft()
        log("take", r + 1, c + 1, cnt)  # log
        if field[r][c] == "B":
            return cnt
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            nr, nc = r + dr, c + dc
            if nr < 0 or nc < 0 or nr >= M or nc >= N:
                continue
            if visited[nr][nc] == 1 or field[nr][nc] == "X":
                continue
            visited[nr][nc] = 1
            queue.append((nr, nc, cnt + 1))
            log("enter", nr + 1, nc + 1)  # log
            if queue: log("queue", queue[-1][0] + 1, queue[-1][1] + 1, queue[-1][2])  # log
    return -1


M, N, P = map(int, input().split())
field = []
where = {}
for r in range(M):
    field.append(input())
    for c in range(N):
        if "a" <= field[r][c] <= "z":
            where[field[r][c]] = (r, c)
log("side", M, N)  # log
for _r, _row in enumerate(field): log("row", _r + 1, *_row)  # log
for _id in where: log("player", _id, where[_id][0] + 1, where[_id][1] + 1)  # log

players = []
for _ in range(P):
    info = input().split()
    r, c = where[info[0]]
    arrive = bfs(r, c)
    damage = int(info[1])
    log("dps", info[0], damage)  # log
    if arrive != -1:
        players.append([arrive, damage])
        if players: log("arrive", info[0], players[-1][0])  # log
boss = int(input())
log("health", boss)  # log

players.sort()
idx = 0
attack = 0
second = 0
while boss > 0 and idx < len(players):
    while idx < len(players) and players[idx][0] == second:
        attack += players[idx][1]
        idx += 1
    second += 1
    boss -= attack
    log("hp", second, boss)  # log
print(idx)
