log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
def neighbours(x, y):
    return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]


size = int(input())
streets = set()
for y in range(1, size + 1):
    row = input().split()
    for x in range(1, size + 1):
        if row[x - 1] == "0":
            streets.add((x, y))
lake_x, lake_y = map(int, input().split())
limit = int(input())
log("side", size, size)  # log
for _r in range(1, size + 1): log("row", _r, *[int((_c, _r) not in streets) for _c in range(1, size + 1)])  # log
log("lake", lake_y, lake_x)  # log
log("hours", limit)  # log

water = {(lake_x, lake_y)}
edge = {(lake_x, lake_y)}
for _x, _y in edge: log("search", _y, _x)  # log
now = 0
while now < limit and len(edge) > 0:
    new_edge = set()
    for x, y in edge:
        log("take", y, x, now)  # log
        for cell in neighbours(x, y):
            if cell in streets and cell not in water:
                water.add(cell)
                new_edge.add(cell)
                log("enter", cell[1], cell[0])  # log
    edge = new_edge
    now += 1
    for _x, _y in edge: log("queue", _y, _x, now)  # log

for _x, _y in edge: log("count", _y, _x)  # log
if len(edge) == 0:
    print("OH, MY GOD")
else:
    print(len(edge))
