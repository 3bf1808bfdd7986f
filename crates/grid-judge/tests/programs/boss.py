rows, cols, count = map(int, input().split())
field = [list(input()) for _ in range(rows)]
dps = {name: int(value) for name, value in (input().split() for _ in range(count))}
hp = int(input())

queue = [(r, row.index("B"), 0) for r, row in enumerate(field) if "B" in row]
arrivals = []
for r, c, second in queue:
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < rows and 0 <= nc < cols and field[nr][nc] not in "XB":
            if field[nr][nc] in dps:
                arrivals.append((second + 1, dps[field[nr][nc]]))
            field[nr][nc] = "X"
            queue.append((nr, nc, second + 1))

now, total = arrivals[0]
looters = 1
for second, more in arrivals[1:]:
    if second >= now + (hp + total - 1) // total:
        break
    hp -= (second - now) * total
    now, total, looters = second, total + more, looters + 1
print(looters)
