m, n, p = map(int, input().split())
maps = [input() for i in range(m)]
damage = {}
for i in range(p):
    line = input().split()
    damage[line[0]] = int(line[1])
boss_hp = int(input())

INF = float('inf')
memo = [[INF] * n for i in range(m)]
when = {}

def walk(y, x, t):
    if y < 0 or x < 0 or y >= m or x >= n:
        return
    if maps[y][x] == 'X' or memo[y][x] <= t:
        return
    memo[y][x] = t
    if maps[y][x].islower():
        when[maps[y][x]] = t
    walk(y + 1, x, t + 1)
    walk(y - 1, x, t + 1)
    walk(y, x + 1, t + 1)
    walk(y, x - 1, t + 1)

for i in range(m):
    if 'B' in maps[i]:
        walk(i, maps[i].find('B'), 0)

answer = 0
for me in when:
    # 내가 도착할 때까지 들어간 피해
    s = 0
    for other in when:
        s += max(0, when[me] - when[other]) * damage[other]
    if s < boss_hp:
        answer += 1
print(answer)
