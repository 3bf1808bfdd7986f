log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
from sys import stdin
from collections import deque, defaultdict

m, n, p = map(int, stdin.readline().split())
maps = [list(stdin.readline().rstrip()) for _ in range(m)]
log("side", m, n)  # log
for _r, _row in enumerate(maps): log("row", _r + 1, *_row)  # log
power = dict()
for _ in range(p):
    name, dps = stdin.readline().split()
    power[name] = int(dps)
for _id in power: log("dps", _id, power[_id])  # log
hp = int(stdin.readline())
log("health", hp)  # log

dy = (1, -1, 0, 0)
dx = (0, 0, 1, -1)
seen = [[False] * n for _ in range(m)]
q = deque()
for i in range(m):
    for j in range(n):
        if maps[i][j] == 'B':
            q.append((i, j, 0))
            seen[i][j] = True
for _item in q: log("search", _item[0] + 1, _item[1] + 1)  # log

# 도착 시간별 플레이어
timeline = defaultdict(list)
while q:
    y, x, t = q.popleft()
    log("take", y + 1, x + 1, t)  # log
    if maps[y][x].islower():
        _had = {_t: len(_ids) for _t, _ids in timeline.items()}  # log
        timeline[t].append(maps[y][x])
        [log("arrive", _id, _t) for _t, _ids in timeline.items() for _id in _ids[_had.get(_t, 0):]]  # log
    for k in range(4):
        ny = y + dy[k]
        nx = x + dx[k]
        if 0 <= ny < m and 0 <= nx < n and not seen[ny][nx] and maps[ny][nx] != 'X':
            seen[ny][nx] = True
            log("enter", ny + 1, nx + 1)  # log
            _size = len(q)  # log
            q.append((ny, nx, t + 1))
            if len(q) > _size: log("queue", q[-1][0] + 1, q[-1][1] + 1, q[-1][2])  # log

party = []
total = 0
prev = 0
for t in sorted(timeline):
    hp -= total * (t - prev)
    log("hp", t, hp)  # log
    if hp <= 0:
        break
    for name in timeline[t]:
        _size = len(party)  # log
        party.append(name)
        if len(party) > _size: log("loot", party[-1])  # log
        total += power[name]
    prev = t
print(len(party))
