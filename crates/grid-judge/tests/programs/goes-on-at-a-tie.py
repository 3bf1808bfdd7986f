import sys

sys.setrecursionlimit(20000)
t = int(input())
town = [list(map(int, input().split())) for _ in range(t)]
x, y = map(int, input().split())
k = int(input())
best = [[k + 1] * t for _ in range(t)]


def flow(r, c, hour):
    if not (0 <= r < t and 0 <= c < t) or town[r][c] == 1 or hour > k:
        return
    if best[r][c] < hour:
        return
    best[r][c] = hour
    for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        flow(nr, nc, hour + 1)


flow(y - 1, x - 1, 0)
print(sum(row.count(k) for row in best) or "OH, MY GOD")
