log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
from collections import deque

DIRECTIONS = [(-1, 0), (0, -1), (0, 1), (1, 0)]


class Shark:
    def __init__(self, row, col):
        self.row = row
        self.col = col
        self.level = 2
        self.exp = 0
        self.moved = 0

    def feed(self, row, col, length):
        self.row = row
        self.col = col
        self.moved += length
        self.exp += 1
        if self.exp == self.level:
            self.level += 1
            self.exp = 0


def in_range(row, col, n):
    return 0 <= row < n and 0 <= col < n


def look_around(sea, n, baby):
    targets = []
    limit = n * n
    check = [[False for _ in range(n)] for _ in range(n)]
    dq = deque([[baby.row, baby.col, 0]])
    log("search", dq[0][0] + 1, dq[0][1] + 1)  # log
    check[baby.row][baby.col] = True
    while dq:
        row, col, length = dq.popleft()
        if length >= limit:
            break
        log("take", row + 1, col + 1, length)  # log
        for d_row, d_col in DIRECTIONS:
            n_row = row + d_row
            n_col = col + d_col
            if not in_range(n_row, n_col, n) or check[n_row][n_col]:
                continue
            if sea[n_row][n_col] > baby.level:
                continue
            check[n_row][n_col] = True
            log("enter", n_row + 1, n_col + 1)  # log
            _had = len(dq)  # log
            dq.append([n_row, n_col, length + 1])
            if len(dq) > _had: log("queue", dq[-1][0] + 1, dq[-1][1] + 1, dq[-1][2])  # log
            if 0 < sea[n_row][n_col] < baby.level:
                targets.append((n_row, n_col, length + 1))
                limit = length + 1
    return targets


def solution():
    n = int(input())
    sea = []
    baby = None
    for row in range(n):
        line = list(map(int, input().split()))
        if 9 in line:
            col = line.index(9)
            baby = Shark(row, col)
            line[col] = 0
        sea.append(line)
    log("side", n, n)  # log
    for _r, _row in enumerate(sea): log("row", _r + 1, *_row)  # log

    while True:
        if baby: log("shark", baby.row + 1, baby.col + 1, baby.level, baby.moved)  # log
        targets = look_around(sea, n, baby)
        if len(targets) == 0:
            return baby.moved
        row, col, length = min(targets, key=lambda t: (t[0], t[1]))
        log("eat", row + 1, col + 1)  # log
        sea[row][col] = 0
        baby.feed(row, col, length)
        log("fed", baby.level, baby.moved)  # log


if __name__ == "__main__":
    print(solution())
