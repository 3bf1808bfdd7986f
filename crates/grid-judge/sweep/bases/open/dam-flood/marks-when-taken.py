log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
import sys

MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def flood(grid, sx, sy, goal):
    n = len(grid)
    done = [[False] * n for _ in range(n)]
    todo = [(sx, sy, 0)]
    log("search", todo[0][1] + 1, todo[0][0] + 1)  # log
    front = 0
    found = 0
    while front < len(todo):
        x, y, time = todo[front]
        front += 1
        if done[y][x]:
            continue
        done[y][x] = True
        log("take", y + 1, x + 1, time)  # log
        if time == goal:
            found += 1
            log("count", y + 1, x + 1)  # log
            continue
        for dx, dy in MOVES:
            nx = x + dx
            ny = y + dy
            if 0 <= nx <= n - 1 and 0 <= ny <= n - 1 and grid[ny][nx] != 1:
                todo.append((nx, ny, time + 1))
                log("enter", ny + 1, nx + 1)  # log
                log("queue", todo[-1][1] + 1, todo[-1][0] + 1, todo[-1][2])  # log
    return found


def main():
    numbers = list(map(int, sys.stdin.read().split()))
    n = numbers[0]
    grid = []
    for i in range(n):
        grid.append(numbers[1 + i * n:1 + (i + 1) * n])
    sx = numbers[-3] - 1
    sy = numbers[-2] - 1
    goal = numbers[-1]
    log("side", n, n)  # log
    for _r, _row in enumerate(grid): log("row", _r + 1, *_row)  # log
    log("lake", sy + 1, sx + 1)  # log
    log("hours", goal)  # log
    found = flood(grid, sx, sy, goal)
    print(found if found != 0 else "OH, MY GOD")


main()
