import sys


def read_ints():
    return list(map(int, sys.stdin.readline().split()))


def solve():
    t = read_ints()[0]
    streets = set()
    for row in range(1, t + 1):
        for col, v in enumerate(read_ints(), 1):
            if v == 0:
                streets.add((col, row))
    lake = tuple(read_ints())
    k = read_ints()[0]

    wet = {lake}
    edge = {lake}
    for _ in range(k):
        reached = set()
        for x, y in edge:
            reached.update([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)])
        edge = (reached & streets) - wet
        wet = edge
    if not edge:
        return "OH, MY GOD"
    return len(edge)


print(solve())
