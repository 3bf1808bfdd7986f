n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
for r in range(n):
    for c in range(n):
        if sea[r][c] == 9:
            row, col = r, c
sea[row][col] = 0
size, eaten, clock = 2, 0, 0


def reset():
    global seen
    seen = [[False] * n for _ in range(n)]
    seen[row][col] = True


def nearest():
    ring, far = [(row, col)], 0
    while ring:
        far += 1
        later = []
        for r, c in ring:
            for nr, nc in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
                if 0 <= nr < n and 0 <= nc < n and not seen[nr][nc] and sea[nr][nc] <= size:
                    seen[nr][nc] = True
                    later.append((nr, nc))
        for r, c in sorted(later):
            if 0 < sea[r][c] < size:
                return r, c, far
        ring = later


reset()
while prey := nearest():
    r, c, far = prey
    sea[r][c] = 0
    clock += far
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
    reset()
    row, col = r, c
print(clock)
