log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
move = [[0, 1], [0, -1], [1, 0], [-1, 0]]


def spread(si, sj):
    dam = 0
    Q = [(si, sj, 0)]
    log("search", Q[0][0] + 1, Q[0][1] + 1)  # log
    arr[si][sj] = 2  # 물이 찬 곳은 2
    while len(Q) > 0:
        ci, cj, time = Q.pop(0)
        log("take", ci + 1, cj + 1, time)  # log
        if time == K:
            _dam = dam  # log
            dam += 1
            if dam > _dam: log("count", ci + 1, cj + 1)  # log
            continue
        for di, dj in move:
            ni = ci + di
            nj = cj + dj
            if ni < 0 or ni > T - 1:
                continue
            if nj < 0 or nj > T - 1:
                continue
            if arr[ni][nj] == 0:
                arr[ni][nj] = 2
                log("enter", ni + 1, nj + 1)  # log
                _had = len(Q)  # log
                Q.append((ni, nj, time + 1))
                if len(Q) > _had: log("queue", Q[-1][0] + 1, Q[-1][1] + 1, Q[-1][2])  # log
    return dam


T = int(input())
arr = []
for _ in range(T):
    arr.append([int(v) for v in input().split()])
log("side", T, T)  # log
for _r, _row in enumerate(arr): log("row", _r + 1, *_row)  # log
X, Y = map(int, input().split())
K = int(input())
lake_i = Y - 1
lake_j = X - 1
log("lake", lake_i + 1, lake_j + 1)  # log
log("hours", K)  # log

ans = spread(lake_i, lake_j)
if ans:
    print(ans)
else:
    print('OH, MY GOD')
