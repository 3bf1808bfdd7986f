from collections import deque

t = int(input())
town = [list(map(int, input().split())) for _ in range(t)]
x, y = map(int, input().split())
k = int(input())
x, y = x - 1, y - 1

hour = [[-1] * t for _ in range(t)]
hour[y][x] = 0
q = deque([(y, x)])
while q:
    r, c = q.popleft()
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        nr, nc = r + dr, c + dc
        if 0 <= nr < t and 0 <= nc < t:
            if town[nr][nc] == 0 and hour[nr][nc] == -1:
                hour[nr][nc] = hour[r][c] + 1
                q.append((nr, nc))

dams = 0
for r in range(t):
    for c in range(t):
        if hour[r][c] == k:
            dams += 1
if dams > 0:
    print(dams)
else:
    print("OH, MY GOD")
