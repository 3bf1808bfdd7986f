import sys
sys.setrecursionlimit(100000)

size = int(input())
road = set()
for r in range(1, size + 1):
    nums = input().split()
    for c in range(1, size + 1):
        if nums[c - 1] == '0':
            road.add((c, r))
lake = tuple(map(int, input().split()))
limit = int(input())

fastest = {}


def flow(pos, hour, trail):
    if pos not in fastest or hour < fastest[pos]:
        fastest[pos] = hour
    if hour == limit:
        return
    x, y = pos
    for nxt in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
        if nxt in road and nxt not in trail:
            trail.add(nxt)
            flow(nxt, hour + 1, trail)
            trail.remove(nxt)


flow(lake, 0, {lake})
n = list(fastest.values()).count(limit)
print(n if n else 'OH, MY GOD')
