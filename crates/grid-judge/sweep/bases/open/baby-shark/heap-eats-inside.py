log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
import sys
import heapq

input = sys.stdin.readline
N = int(input())
sea = []
heap = []
for r in range(N):
    sea.append(list(map(int, input().split())))
    if 9 in sea[r]:
        c = sea[r].index(9)
        heap.append((0, r, c))
        sea[r][c] = 0
log("side", N, N)  # log
for _r, _row in enumerate(sea): log("row", _r + 1, *_row)  # log

body = 2
eaten = 0
answer = 0
seen = set()
_fresh = True  # log
while heap:
    d, r, c = heapq.heappop(heap)
    if _fresh: log("shark", r + 1, c + 1, body, answer)  # log
    if _fresh: log("search", r + 1, c + 1)  # log
    _fresh = False  # log
    if (r, c) in seen:
        continue
    log("take", r + 1, c + 1, d)  # log
    if sea[r][c] != 0 and sea[r][c] < body:
        log("eat", r + 1, c + 1)  # log
        eaten += 1
        if eaten == body:
            body += 1
            eaten = 0
        sea[r][c] = 0
        answer += d
        d = 0
        heap = []
        seen = set()
        log("fed", body, answer)  # log
        log("shark", r + 1, c + 1, body, answer)  # log
        log("search", r + 1, c + 1)  # log
        log("take", r + 1, c + 1, d)  # log
    seen.add((r, c))
    for nr, nc in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
        if nr < 0 or nr >= N or nc < 0 or nc >= N:
            continue
        if sea[nr][nc] > body or (nr, nc) in seen:
            continue
        _before = list(heap)  # log
        heapq.heappush(heap, (d + 1, nr, nc))
        log("enter", nr + 1, nc + 1)  # log
        for _e in set(heap) - set(_before): log("queue", _e[1] + 1, _e[2] + 1, _e[0])  # log
print(answer)
