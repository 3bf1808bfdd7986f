t = int(input())
town = [list(map(int, input().split())) for _ in range(t)]
x, y = map(int, input().split())
k = int(input())


def is_wet(r, c):
    return 0 <= r < t and 0 <= c < t and town[r][c] == 2


town[x - 1][y - 1] = 2
for hour in range(k):
    later = [row[:] for row in town]
    dams = 0
    for r in range(t):
        for c in range(t):
            if town[r][c] == 0:
                if is_wet(r - 1, c) or is_wet(r + 1, c) or is_wet(r, c - 1) or is_wet(r, c + 1):
                    later[r][c] = 2
                    dams += 1
    town = later
    if dams == 0:
        break
print(dams if dams else "OH, MY GOD")
