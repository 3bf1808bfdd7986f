from collections import deque
from heapq import heappop, heappush

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]


def search(row, col, size):
    seen = {(row, col)}
    prey = []
    queue = deque([(row, col, 0)])
    while queue:
        r, c, far = queue.popleft()
        for nr, nc in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in seen and sea[nr][nc] <= size:
                seen.add((nr, nc))
                queue.append((nr, nc, far + 1))
                if 0 < sea[nr][nc] < size:
                    heappush(prey, (far + 1, nr, nc))
    return prey


row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[row][col] = 0
size, eaten, clock = 2, 0, 0
while True:
    menu = search(row, col, size)
    if not menu:
        break
    walk, row, col = heappop(menu)
    sea[row][col] = 0
    clock += walk
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(clock)
