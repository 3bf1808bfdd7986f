log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
import sys
from collections import deque

read = sys.stdin.readline
delta = ((-1, 0), (1, 0), (0, -1), (0, 1))


def can_eat():
    # 나보다 작은 물고기가 남아 있는지
    return sum(remain[1:weight]) > 0


def move_shark():
    global pos, sec
    visit = [[0] * N for _ in range(N)]
    visit[pos[0]][pos[1]] = 1
    que = deque([pos])
    if que: log("search", que[0][0] + 1, que[0][1] + 1)  # log
    depth = 0
    while que:
        depth += 1
        cand = []
        # 같은 거리에 있는 칸만 꺼낸다
        for _ in range(len(que)):
            i, j = que.popleft()
            log("take", i + 1, j + 1, depth - 1)  # log
            for di, dj in delta:
                ni, nj = i + di, j + dj
                if -1 < ni < N and -1 < nj < N and not visit[ni][nj]:
                    if area[ni][nj] in (0, weight):
                        visit[ni][nj] = 1
                        log("enter", ni + 1, nj + 1, depth)  # log
                        que.append((ni, nj))
                    elif area[ni][nj] < weight:
                        visit[ni][nj] = 1
                        log("enter", ni + 1, nj + 1, depth)  # log
                        cand.append((ni, nj))
        if cand:
            cand.sort(key=lambda f: (-f[0], -f[1]))
            pos = cand.pop()
            log("eat", pos[0] + 1, pos[1] + 1)  # log
            sec += depth
            return True
    return False


N = int(read())
area = [list(map(int, read().split())) for _ in range(N)]
remain = [0] * 7  # 크기별 물고기 수
for r, line in enumerate(area):
    for c, value in enumerate(line):
        if value == 9:
            pos = (r, c)
            area[r][c] = 0
        elif value:
            remain[value] += 1
log("side", N, N)  # log
for _r, _row in enumerate(area): log("row", _r + 1, *_row)  # log

weight = 2
hungry = 2  # 커지려면 더 먹어야 하는 수
sec = 0
if "pos" in globals(): log("shark", pos[0] + 1, pos[1] + 1, weight, sec)  # log
while can_eat() and move_shark():
    r, c = pos
    remain[area[r][c]] -= 1
    area[r][c] = 0
    hungry -= 1
    if not hungry:
        weight += 1
        hungry = weight
    log("fed", weight, sec)  # log
    log("shark", pos[0] + 1, pos[1] + 1, weight, sec)  # log
print(sec)
