log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
n = int(input())
a = [[1] * (n + 2) for i in range(n + 2)]
for i in range(n):
    s = input().split()
    for j in range(n):
        a[i + 1][j + 1] = int(s[j])
s = input().split()
col = int(s[0])
row = int(s[1])
k = int(input())
log("side", n, n)  # log
for _r, _row in enumerate(a[1:n + 1]): log("row", _r + 1, *_row[1:n + 1])  # log
log("lake", row, col)  # log
log("hours", k)  # log

# water is written on the map as 2 + its hour
a[row][col] = 2
for _r, _row in enumerate(a): [log("search", _r, _c, _v - 2) for _c, _v in enumerate(_row) if _v >= 2]  # log
cnt = 0
for t in range(1, k + 1):
    cnt = 0
    _wet = []  # log
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            if a[i][j] != 0:
                continue
            around = [a[i - 1][j], a[i + 1][j], a[i][j - 1], a[i][j + 1]]
            if t + 1 in around:
                a[i][j] = t + 2
                log("enter", i, j, a[i][j] - 2)  # log
                cnt = cnt + 1
                _wet.append((i, j))  # log
    if cnt == 0:
        break
for _cell in globals().get("_wet", []): log("count", *_cell)  # log
if cnt == 0:
    print("OH, MY GOD")
else:
    print(cnt)
