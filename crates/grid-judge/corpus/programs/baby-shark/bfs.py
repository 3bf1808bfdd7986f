from collections import deque

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 0, 0, 1]
dy = [0, -1, 1, 0]
for i in range(n):
    for j in range(n):
        if board[i][j] == 9:
            sx, sy = i, j
            board[i][j] = 0

def bfs(sx, sy, size):
    dist = [[-1] * n for _ in range(n)]
    dist[sx][sy] = 0
    q = deque([(sx, sy)])
    fish = []
    while q:
        x, y = q.popleft()
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < n and 0 <= ny < n and dist[nx][ny] == -1:
                if board[nx][ny] <= size:
                    dist[nx][ny] = dist[x][y] + 1
                    q.append((nx, ny))
                    if 0 < board[nx][ny] < size:
                        fish.append((dist[nx][ny], nx, ny))
    return fish

size = 2
eaten = 0
answer = 0
while True:
    fish = bfs(sx, sy, size)
    if not fish:
        break
    fish.sort()
    steps, sx, sy = fish[0]
    board[sx][sy] = 0
    answer += steps
    eaten += 1
    if eaten == size:
        size += 1
        eaten = 0
print(answer)
