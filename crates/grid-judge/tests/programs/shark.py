import heapq

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
for i in range(n):
    for j in range(n):
        if sea[i][j] == 9:
            sea[i][j] = 0
            heap = [(0, i, j)]

size = 2
eaten = last_meal = 0
seen = set()
while heap:
    clock, r, c = heapq.heappop(heap)
    if 0 < sea[r][c] < size:
        sea[r][c] = 0
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0
        heap, seen, last_meal = [], set(), clock
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < n and sea[nr][nc] <= size and (nr, nc) not in seen:
            seen.add((nr, nc))
            heapq.heappush(heap, (clock + 1, nr, nc))
print(last_meal)
