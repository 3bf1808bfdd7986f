log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
import sys
from collections import deque
from itertools import product


def input():
    return sys.stdin.readline().rstrip()


def find_boss():
    for r, c in product(range(R), range(C)):
        if MAP[r][c] == 'B':
            return r, c


# 1. 보스에서 거꾸로 퍼져 나가며 도착 시간 구하기 (v는 거리 + 1)
def bfs(br, bc):
    reached = {}
    v = [[0] * C for _ in range(R)]
    dq = deque([(br, bc)])
    if dq: log("search", dq[0][0] + 1, dq[0][1] + 1)  # log
    v[br][bc] = 1
    while dq and len(reached) < P:
        cr, cc = dq.popleft()
        log("take", cr + 1, cc + 1, *([v[cr][cc] - 1] if -len(v) <= cr < len(v) and -len(v[cr]) <= cc < len(v[cr]) else []))  # log
        for dr, dc in zip([-1, 0, 1, 0], [0, 1, 0, -1]):
            nr = cr + dr
            nc = cc + dc
            if nr not in range(R) or nc not in range(C):
                continue
            if v[nr][nc] or MAP[nr][nc] == 'X':
                continue
            v[nr][nc] = v[cr][cc] + 1
            log("enter", nr + 1, nc + 1, v[nr][nc] - 1)  # log
            dq.append((nr, nc))
            if MAP[nr][nc] in DPS:
                reached[MAP[nr][nc]] = v[nr][nc] - 1
                if MAP[nr][nc] in reached: log("arrive", MAP[nr][nc], reached[MAP[nr][nc]])  # log
    return reached


def damage_until(sec):
    return sum(DPS[name] * max(0, sec - t) for name, t in arrival.items())


R, C, P = map(int, input().split())
MAP = [input() for _ in range(R)]
log("side", R, C)  # log
for _r, _row in enumerate(MAP): log("row", _r + 1, *_row)  # log
info = [input().split() for _ in range(P)]
DPS = {name: int(value) for name, value in info}
for _id in DPS: log("dps", _id, DPS[_id])  # log
HP = int(input())
log("health", HP)  # log

arrival = bfs(*find_boss())

# 2. 보스가 쓰러지는 시간을 이분 탐색
left = 0
right = R * C + HP
while left < right:
    mid = (left + right) // 2
    if damage_until(mid) >= HP:
        right = mid
    else:
        left = mid + 1

# 3. 그 전에 도착한 사람만 전리품을 받는다
winners = [name for name in arrival if arrival[name] < left]
for _id in winners: log("loot", _id)  # log
print(len(winners))
