rows, cols, count = map(int, input().split())
field = [input() for _ in range(rows)]
dps = {name: int(value) for name, value in (input().split() for _ in range(count))}
hp = int(input())
used, now = set(), []
looters = total = 0


def number(r, c):
    return r * rows + c


def enter(r, c):
    global looters, total
    if not (0 <= r < rows and 0 <= c < cols) or field[r][c] == "X" or number(r, c) in used:
        return
    used.add(number(r, c))
    now.append((r, c))
    if field[r][c] in dps:
        looters += 1
        total += dps[field[r][c]]


for r in range(rows):
    if "B" in field[r]:
        enter(r, field[r].index("B"))
while hp > 0 and now:
    old = now
    now = []
    for r, c in old:
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            enter(nr, nc)
    hp -= total
print(looters)
