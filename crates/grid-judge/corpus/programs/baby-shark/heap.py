import heapq
import sys
input = sys.stdin.readline

N = int(input())
sea = [list(map(int, input().split())) for _ in range(N)]
start = next((r, c) for r in range(N) for c in range(N) if sea[r][c] == 9)
sea[start[0]][start[1]] = 0
heap = [(0, start[0], start[1])]
seen = {start}
level, exp, last_meal = 2, 0, 0
while heap:
    time, r, c = heapq.heappop(heap)
    if 0 < sea[r][c] < level:
        sea[r][c] = 0
        last_meal = time
        exp += 1
        if exp == level:
            level, exp = level + 1, 0
        heap = []
        seen.clear()
        seen.add((r, c))
    for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if nr < 0 or nr >= N or nc < 0 or nc >= N:
            continue
        if (nr, nc) not in seen and sea[nr][nc] <= level:
            seen.add((nr, nc))
            heapq.heappush(heap, (time + 1, nr, nc))
print(last_meal)
