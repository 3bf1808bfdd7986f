log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
import sys
sys.setrecursionlimit(10000)

N = int(sys.stdin.readline())
WALL = 1000
space = [[WALL] * (N + 2)]
for _ in range(N):
    space.append([WALL] + [int(v) for v in sys.stdin.readline().split()] + [WALL])
space.append([WALL] * (N + 2))


def hunt(row, col, size, left, clock):
    log("shark", row, col, size, clock)  # log
    space[row][col] = 0
    seen = {row * 100 + col}
    ring = [(row, col)]
    log("search", *ring[0])  # log
    far = 0
    while ring:
        for _c in ring: log("take", *_c, far)  # log
        prey = [(r, c) for r, c in ring if 0 < space[r][c] < size]
        if prey:
            r, c = min(prey)
            log("eat", r, c)  # log
            left -= 1
            if left == 0:
                size += 1
                left = size
            clock += far
            log("fed", size, clock)  # log
            return hunt(r, c, size, left, clock)
        following = []
        for r, c in ring:
            for dr, dc in (1, 0), (-1, 0), (0, 1), (0, -1):
                nr = r + dr
                nc = c + dc
                key = nr * 100 + nc
                if key not in seen and space[nr][nc] <= size:
                    seen.add(key)
                    following.append((nr, nc))
                    log("enter", nr, nc)  # log
        ring = following
        far += 1
    return clock


log("side", N, N)  # log
for _r, _row in enumerate(space[1:-1]): log("row", _r + 1, *_row[1:-1])  # log
start = None
for i in range(1, N + 1):
    for j in range(1, N + 1):
        if space[i][j] == 9:
            start = (i, j)
print(hunt(start[0], start[1], 2, 2, 0))
