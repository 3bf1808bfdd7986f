import sys


def solution(field, dps, hp):
    h, w = len(field), len(field[0])
    for i, row in enumerate(field):
        if 'B' in row:
            front = [(i, row.index('B'))]
    seen = set(front)
    party = []
    while front and hp > 0:
        new = []
        for i, j in front:
            for a, b in [(i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)]:
                if a < 0 or b < 0 or a >= h or b >= w or (a, b) in seen:
                    continue
                seen.add((a, b))
                ch = field[a][b]
                if ch == '.':
                    new.append((a, b))
                elif ch in dps:
                    party.append(dps[ch])
        hp -= sum(party)
        front = new
    return len(party)


lines = sys.stdin.read().splitlines()
M, N, P = map(int, lines[0].split())
info = {s.split()[0]: int(s.split()[1]) for s in lines[M + 1:M + 1 + P]}
print(solution(lines[1:M + 1], info, int(lines[M + P + 1])))
