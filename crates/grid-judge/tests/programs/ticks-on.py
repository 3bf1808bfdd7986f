n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
ring = [(r, c) for r in range(n) for c in range(n) if sea[r][c] == 9]
sea[ring[0][0]][ring[0][1]] = 0
seen = set(ring)
size, eaten, clock = 2, 0, 0
while ring:
    clock += 1
    beyond = []
    for r, c in ring:
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and sea[nr][nc] <= size and (nr, nc) not in seen:
                seen.add((nr, nc))
                beyond.append((nr, nc))
    ring = sorted(beyond)
    for r, c in ring:
        if 0 < sea[r][c] < size:
            sea[r][c] = 0
            eaten += 1
            if eaten == size:
                size, eaten = size + 1, 0
            ring, seen = [(r, c)], {(r, c)}
            break
print(clock)
