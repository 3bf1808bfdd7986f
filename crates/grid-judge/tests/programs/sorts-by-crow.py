n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[row][col] = 0
size, eaten, clock = 2, 0, 0
while True:
    far = {(row, col): 0}
    queue = [(row, col)]
    for r, c in queue:
        for nr, nc in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in far and sea[nr][nc] <= size:
                far[nr, nc] = far[r, c] + 1
                queue.append((nr, nc))
    prey = [(r, c) for r, c in queue if 0 < sea[r][c] < size]
    if not prey:
        break
    # It goes by the distance as the crow flies.
    prey.sort(key=lambda cell: (abs(cell[0] - row) + abs(cell[1] - col), cell))
    row, col = prey[0]
    clock += far[row, col]
    sea[row][col] = 0
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(clock)
