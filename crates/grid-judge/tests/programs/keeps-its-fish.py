from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
fishes = []
for r in range(n):
    for c in range(n):
        if sea[r][c] == 9:
            row, col = r, c
        elif sea[r][c] > 0:
            fishes.append((r, c))
sea[row][col] = 0


def distances():
    far = {(row, col): 0}
    queue = deque([(row, col)])
    while queue:
        r, c = queue.popleft()
        for nr, nc in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in far and sea[nr][nc] <= size:
                far[nr, nc] = far[r, c] + 1
                queue.append((nr, nc))
    return far


size, eaten, clock = 2, 0, 0
while fishes:
    far = distances()
    out_of_reach = {it: it not in far or sea[it[0]][it[1]] >= size for it in fishes}
    fishes.sort(key=lambda it: (out_of_reach[it], abs(it[0] - row) + abs(it[1] - col), it))
    if out_of_reach[fishes[0]]:
        break
    row, col = fishes.pop(0)
    sea[row][col] = 0
    clock += far[row, col]
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(clock)
