log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
import sys


def solve():
    data = sys.stdin.read().split()
    h = int(data[0])
    w = int(data[1])
    k = int(data[2])
    cells = [list(row) for row in data[3:3 + h]]
    rest = data[3 + h:]
    power = [0] * 26
    for i in range(k):
        power[ord(rest[2 * i]) - 97] = int(rest[2 * i + 1])
    life = int(rest[-1])
    log("side", h, w)  # log
    for _r, _row in enumerate(cells): log("row", _r + 1, *_row)  # log
    for _i, _p in enumerate(power): log("dps", chr(97 + _i), _p)  # log
    log("health", life)  # log

    front = []
    for y in range(h):
        if "B" in cells[y]:
            x = cells[y].index("B")
            front.append((y, x))
            cells[y][x] = "X"
    if front: log("search", front[0][0] + 1, front[0][1] + 1)  # log
    _second = 0  # log

    winners = 0
    hit = 0
    while front and life > 0:
        fresh = []
        for y, x in front:
            log("take", y + 1, x + 1, _second)  # log
            for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                if not (0 <= ny < h and 0 <= nx < w):
                    continue
                ch = cells[ny][nx]
                if ch == "X":
                    continue
                log("enter", ny + 1, nx + 1, _second + 1)  # log
                if ch != ".":
                    log("arrive", ch, _second + 1)  # log
                    winners += 1
                    log("loot", ch)  # log
                    hit += power[ord(ch) - 97]
                cells[ny][nx] = "X"
                fresh.append((ny, nx))
        life -= hit
        _second += 1  # log
        log("hp", _second + 1, life)  # log
        front = fresh
    return winners


print(solve())
