import sys
from collections import deque

read = sys.stdin.readline
n = int(read())
arr = [list(map(int, read().split())) for _ in range(n)]
now_size = 2
now_x = now_y = 0

for i in range(n):
    for j in range(n):
        if arr[i][j] == 9:
            now_x, now_y = i, j
            arr[i][j] = 0


# 모든 칸까지의 최단 거리
def bfs():
    dist = [[0] * n for _ in range(n)]
    visited = [[False] * n for _ in range(n)]
    visited[now_x][now_y] = True
    q = deque([(now_x, now_y)])
    while q:
        x, y = q.popleft()
        for dx, dy in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < n and not visited[nx][ny]:
                if arr[nx][ny] <= now_size:
                    visited[nx][ny] = True
                    dist[nx][ny] = dist[x][y] + 1
                    q.append((nx, ny))
    return dist


# 먹을 토끼 찾기
def find(dist):
    ret = None
    for i in range(n):
        for j in range(n):
            if 1 <= arr[i][j] < now_size:
                if ret == None or dist[i][j] < ret[2]:
                    ret = (i, j, dist[i][j])
    return ret


result = ate = 0
while True:
    value = find(bfs())
    if value == None:
        break
    now_x, now_y = value[0], value[1]
    result += value[2]
    arr[now_x][now_y] = 0
    ate += 1
    if ate >= now_size:
        now_size += 1
        ate = 0
print(result)
