# Baby Shark, with one mistake. Find out why: grid-judge baby-shark shark.py
from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[row][col] = 0
size, eaten, clock = 2, 0, 0

while True:
    distance = {(row, col): 0}
    queue = deque([(row, col)])
    prey = []
    while queue:
        r, c = queue.popleft()
        if 0 < sea[r][c] < size:
            prey.append((distance[r, c], r, c))
        for nr, nc in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in distance and sea[nr][nc] < size:
                distance[nr, nc] = distance[r, c] + 1
                queue.append((nr, nc))
    if not prey:
        break
    steps, row, col = min(prey)
    sea[row][col] = 0
    clock += steps
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0

print(clock)
