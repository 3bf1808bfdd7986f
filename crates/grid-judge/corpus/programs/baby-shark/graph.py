import sys
from collections import deque, defaultdict

n = int(sys.stdin.readline())
바다 = []
for _ in range(n):
    바다 += map(int, sys.stdin.readline().split())
상어 = 바다.index(9)
바다[상어] = 0
크기, 먹은수, 시간 = 2, 0, 0

길 = defaultdict(list)
for v in range(n * n):
    for w, ok in ((v - n, v >= n), (v - 1, v % n), (v + 1, (v + 1) % n), (v + n, v + n < n * n)):
        if ok and 바다[w] <= 크기:
            길[v].append(w)

while True:
    거리 = {상어: 0}
    q = deque([상어])
    while q:
        v = q.popleft()
        for w in 길[v]:
            if w not in 거리:
                거리[w] = 거리[v] + 1
                q.append(w)
    먹이 = [v for v in 거리 if 0 < 바다[v] < 크기]
    if not 먹이:
        break
    상어 = min(먹이, key=lambda v: (거리[v], v))
    시간 += 거리[상어]
    바다[상어] = 0
    먹은수 += 1
    if 먹은수 == 크기:
        크기 += 1
        먹은수 = 0
print(시간)
