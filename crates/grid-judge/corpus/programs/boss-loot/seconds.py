import sys
from collections import deque
input = sys.stdin.readline

def arrivals(board, m, n):
    dist = [[-1] * n for _ in range(m)]
    q = deque()
    for i in range(m):
        if 'B' in board[i]:
            j = board[i].index('B')
            dist[i][j] = 0
            q.append((i, j))
    found = {}
    while q:
        x, y = q.popleft()
        if board[x][y].islower():
            found[board[x][y]] = dist[x][y]
        for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= nx < m and 0 <= ny < n and dist[nx][ny] < 0 and board[nx][ny] != 'X':
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
    return found

def main():
    m, n, p = map(int, input().split())
    board = [input().strip() for _ in range(m)]
    dps = {}
    for i in range(p):
        name, power = input().split()
        dps[name] = int(power)
    hp = int(input())
    coming = {}
    for name, second in arrivals(board, m, n).items():
        coming.setdefault(second, []).append(name)
    time = damage = count = 0
    while hp > 0:
        time += 1
        for name in coming.get(time, []):
            damage += dps[name]
            count += 1
        hp -= damage
    print(count)

main()
