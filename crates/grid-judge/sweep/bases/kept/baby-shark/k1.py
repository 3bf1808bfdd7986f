log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
import sys
from collections import deque

input = sys.stdin.readline
INF = int(1e9)

n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]

now_size = 2
now_x, now_y = 0, 0
for i in range(n):
    for j in range(n):
        if graph[i][j] == 9:
            now_x, now_y = i, j
            graph[i][j] = 0
log("side", n, n)  # log
for _r, _row in enumerate(graph): log("row", _r + 1, *_row)  # log

dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]


# 모든 칸까지의 최단 거리
def get_dist():
    dist = [[-1] * n for _ in range(n)]
    q = deque()
    q.append((now_x, now_y))
    if q: log("search", q[0][0] + 1, q[0][1] + 1)  # log
    dist[now_x][now_y] = 0
    while q:
        x, y = q.popleft()
        log("take", x + 1, y + 1, *([dist[x][y]] if -len(dist) <= x < len(dist) and -len(dist[x]) <= y < len(dist[x]) else []))  # log
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < n and 0 <= ny < n:
                if dist[nx][ny] == -1 and graph[nx][ny] <= now_size:
                    dist[nx][ny] = dist[x][y] + 1
                    log("enter", nx + 1, ny + 1, dist[nx][ny])  # log
                    q.append((nx, ny))
    return dist


# 먹을 물고기 찾기
def choose(dist):
    x, y = 0, 0
    min_dist = INF
    for i in range(n):
        for j in range(n):
            if dist[i][j] != -1 and 1 <= graph[i][j] < now_size:
                if dist[i][j] < min_dist:
                    x, y = i, j
                    min_dist = dist[i][j]
    return x, y, min_dist


result = 0
ate = 0
while True:
    log("shark", now_x + 1, now_y + 1, now_size, result)  # log
    fx, fy, cost = choose(get_dist())
    if cost == INF:
        break
    log("eat", fx + 1, fy + 1)  # log
    now_x, now_y = fx, fy
    result += cost
    graph[fx][fy] = 0
    ate += 1
    if ate >= now_size:
        now_size += 1
        ate = 0
    log("fed", now_size, result)  # log
print(result)
