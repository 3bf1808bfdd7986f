def ring(k):
    # 거리가 k인 칸 (위, 왼쪽부터)
    for i in range(-k, k + 1):
        w = k - abs(i)
        for j in sorted({-w, w}):
            if 0 <= sr + i < N and 0 <= sc + j < N:
                yield sr + i, sc + j

def reach(r, c, tr, tc):
    if MAP[r][c] > lv:
        return False
    if (r, c) == (tr, tc):
        return True
    if r != tr and reach(r + (1 if tr > r else -1), c, tr, tc):
        return True
    return c != tc and reach(r, c + (1 if tc > c else -1), tr, tc)

def target():
    for k in range(1, 2 * N):
        for r, c in ring(k):
            if 0 < MAP[r][c] < lv and reach(sr, sc, r, c):
                return k, r, c
    return 0, sr, sc

N = int(input())
MAP = [list(map(int, input().split())) for _ in range(N)]
for r in range(N):
    for c in range(N):
        if MAP[r][c] == 9:
            sr, sc = r, c
lv, yum, res = 2, 0, 0
k = 1
while k:
    MAP[sr][sc] = 0
    k, sr, sc = target()
    res += k
    yum += 1
    if yum == lv:
        lv += 1
        yum = 0
print(res)
