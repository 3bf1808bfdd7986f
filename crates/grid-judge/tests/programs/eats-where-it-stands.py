# Never clears an eaten fish, so each later search finds it at distance 0.
from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
for i in range(n):
    for j in range(n):
        if sea[i][j] == 9:
            row, col = i, j
            sea[i][j] = 0


def find(row, col):
    ring = deque([(0, row, col)])
    seen = {(row, col)}
    while ring:
        ring = deque(sorted(ring))
        far, r, c = ring.popleft()
        if sea[r][c] == 1:
            return far, r, c
        for nr, nc in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in seen and sea[nr][nc] <= 2:
                seen.add((nr, nc))
                ring.append((far + 1, nr, nc))
    return None


clock = 0
while True:
    meal = find(row, col)
    if not meal:
        break
    far, row, col = meal
    clock += far
print(clock)
