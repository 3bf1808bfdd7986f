log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
n = int(input())
board = []
fishes = []
for i in range(n):
    line = list(map(int, input().split()))
    for j in range(n):
        if line[j] == 9:
            shark_y = i
            shark_x = j
            line[j] = 0
        elif line[j] > 0:
            fishes.append([i, j, line[j]])
    board.append(line)
log("side", n, n)  # log
for _r, _row in enumerate(board): log("row", _r + 1, *_row)  # log
for _f in fishes: log("fish", _f[0] + 1, _f[1] + 1, _f[2])  # log
level = 2
exp = 0
time = 0


def distance(goal_y, goal_x):
    visited = [[False] * n for _ in range(n)]
    visited[shark_y][shark_x] = True
    queue = [[shark_y, shark_x, 0]]
    log("search", queue[0][0] + 1, queue[0][1] + 1)  # log
    while len(queue) > 0:
        y, x, step = queue.pop(0)
        log("take", y + 1, x + 1, step)  # log
        if y == goal_y and x == goal_x:
            return step
        for dy, dx in [[0, 1], [1, 0], [0, -1], [-1, 0]]:
            ny = y + dy
            nx = x + dx
            if ny >= 0 and ny < n and nx >= 0 and nx < n:
                if not visited[ny][nx] and board[ny][nx] <= level:
                    visited[ny][nx] = True
                    queue.append([ny, nx, step + 1])
                    log("enter", ny + 1, nx + 1)  # log
                    if queue: log("queue", queue[-1][0] + 1, queue[-1][1] + 1, queue[-1][2])  # log
    return -1


while True:
    log("shark", shark_y + 1, shark_x + 1, level, time)  # log
    best = None
    best_step = 10000
    for fish in fishes:
        if fish[2] >= level:
            continue
        if abs(fish[0] - shark_y) + abs(fish[1] - shark_x) >= best_step:
            continue
        step = distance(fish[0], fish[1])
        if step != -1 and step < best_step:
            best = fish
            best_step = step
    if best is None:
        break
    log("eat", best[0] + 1, best[1] + 1)  # log
    fishes.remove(best)
    shark_y = best[0]
    shark_x = best[1]
    time = time + best_step
    exp = exp + 1
    if exp >= level:
        exp = 0
        level = level + 1
    log("fed", level, time)  # log
print(time)
