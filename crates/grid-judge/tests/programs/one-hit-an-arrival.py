rows, cols, count = map(int, input().split())
field = [list(input()) for _ in range(rows)]
dps = dict(input().split() for _ in range(count))
hp = int(input())

queue = [(r, row.index("B"), 0) for r, row in enumerate(field) if "B" in row]
waiting = []
for r, c, second in queue:
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < rows and 0 <= nc < cols and field[nr][nc] not in "XB":
            if field[nr][nc] in dps:
                waiting.append((second + 1, int(dps[field[nr][nc]])))
            field[nr][nc] = "X"
            queue.append((nr, nc, second + 1))

total = looters = 0
while waiting and hp > 0:
    now = waiting[0][0]
    while waiting and waiting[0][0] == now:
        looters += 1
        total += waiting.pop(0)[1]
    if waiting:
        hp -= total
print(looters)
