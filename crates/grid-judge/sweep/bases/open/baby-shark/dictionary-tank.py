log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
from collections import deque


class Shark:
    def __init__(self, x, y):
        self.x = x
        self.y = y
        self.size = 2
        self.stomach = 0
        self.moved = 0

    def eat(self, x, y, cost):
        self.x = x
        self.y = y
        self.moved += cost
        self.stomach += 1
        if self.stomach == self.size:
            self.stomach = 0
            self.size += 1


def explore(tank, shark):
    cost = {(shark.x, shark.y): 0}
    todo = deque()
    todo.append((shark.x, shark.y))
    if todo: log("search", todo[0][1] + 1, todo[0][0] + 1)  # log
    while todo:
        x, y = todo.popleft()
        log("take", y + 1, x + 1, cost.get((x, y), ""))  # log
        for nx, ny in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if (nx, ny) not in tank or (nx, ny) in cost:
                continue
            if tank[(nx, ny)] > shark.size:
                continue
            cost[(nx, ny)] = cost[(x, y)] + 1
            todo.append((nx, ny))
            log("enter", ny + 1, nx + 1, cost.get((nx, ny), ""))  # log
    return cost


def main():
    n = int(input())
    tank = {}
    for y in range(n):
        for x, word in enumerate(input().split()):
            tank[(x, y)] = int(word)
            if word == "9":
                shark = Shark(x, y)
                tank[(x, y)] = 0
    log("side", n, n)  # log
    for _r in range(n): log("row", _r + 1, *[tank.get((_c, _r), "?") for _c in range(n)])  # log
    while True:
        log("shark", shark.y + 1, shark.x + 1, shark.size, shark.moved)  # log
        cost = explore(tank, shark)
        menu = []
        for x, y in cost:
            if tank[(x, y)] >= 1 and tank[(x, y)] < shark.size:
                menu.append((x, y))
        if not menu:
            break
        x, y = min(menu, key=lambda p: (cost[p], p[1], p[0]))
        log("eat", y + 1, x + 1)  # log
        shark.eat(x, y, cost[(x, y)])
        tank[(x, y)] = 0
        log("fed", shark.size, shark.moved)  # log
    print(shark.moved)


if __name__ == "__main__":
    main()
