n = int(input())
sea = {f"{r} {c}": int(it) for r in range(n) for c, it in enumerate(input().split())}


def search(start, size):
    far = {start: 0}
    queue = [start]
    menu = {}
    for here in queue:
        r, c = map(int, here.split())
        for cell in f"{r - 1} {c}", f"{r} {c - 1}", f"{r} {c + 1}", f"{r + 1} {c}":
            if cell in sea and cell not in far and sea[cell] <= size:
                far[cell] = far[here] + 1
                queue.append(cell)
                if 0 < sea[cell] < size:
                    menu.setdefault(far[cell], []).append(cell)
    return menu


shark = max(sea, key=sea.get)
sea[shark] = 0
size, eaten, clock = 2, 0, 0
while True:
    menu = search(shark, size)
    if not menu:
        break
    walk = min(menu)
    if len(menu[walk]) == 1:
        shark = menu[walk][0]
    else:
        shark = min(menu[walk])
    sea[shark] = 0
    clock += walk
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(clock)
