n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
queue = [(r, c, 0) for r in range(n) for c in range(n) if sea[r][c] == 9]
size, eaten, clock = 2, 0, 0
# One search, with no marks, that eats whatever it meets.
for row, col, steps in queue:
    for r, c in (row, col + 1), (row, col - 1), (row + 1, col), (row - 1, col):
        if not (0 <= r < n and 0 <= c < n):
            continue
        if sea[r][c] == 0 or sea[r][c] == size:
            queue.append((r, c, steps + 1))
        elif sea[r][c] < size:
            queue.append((r, c, steps + 1))
            sea[r][c] = 0
            eaten, clock = eaten + 1, steps + 1
            if eaten == size:
                size, eaten = size + 1, 0
print(clock)
