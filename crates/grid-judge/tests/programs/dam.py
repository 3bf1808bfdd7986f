import sys
from collections import deque

t = int(input())
town = [list(map(int, input().split())) for _ in range(t)]
x, y = map(int, input().split())
k = int(input())

hour = [[-1] * t for _ in range(t)]  # 물이 닿은 시간
hour[y - 1][x - 1] = 0
queue = deque([(y - 1, x - 1)])
dams = 0
while queue:
    r, c = queue.popleft()
    if hour[r][c] == k:
        dams += 1
    for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= nr < t and 0 <= nc < t and town[nr][nc] == 0 and hour[nr][nc] < 0:
            hour[nr][nc] = hour[r][c] + 1
            queue.append((nr, nc))
print(dams if dams else "OH, MY GOD")
