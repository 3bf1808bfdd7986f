from collections import deque, namedtuple

Prey = namedtuple('Prey', 'dist size row col')

n = int(input())
space = [[*map(int, input().split())] for _ in range(n)]
state = {'size': 2, 'eat': 0, 'time': 0}

for idx in range(n * n):
    r, c = divmod(idx, n)
    if space[r][c] == 9:
        state['pos'] = (r, c)
        space[r][c] = 0


def preys():
    q = deque([state['pos'] + (0,)])
    been = {state['pos']}
    while q:
        r, c, d = q.popleft()
        if space[r][c] in range(1, state['size']):
            yield Prey(d, space[r][c], r, c)
        for nr, nc in zip([r - 1, r, r, r + 1], [c, c - 1, c + 1, c]):
            if not (0 <= nr < n and 0 <= nc < n):
                continue
            if (nr, nc) not in been and space[nr][nc] <= state['size']:
                been.add((nr, nc))
                q.append((nr, nc, d + 1))


while True:
    p = min(preys(), default=None)
    if p is None:
        print(state['time'])
        break
    state['time'] += p.dist
    state['pos'] = (p.row, p.col)
    space[p.row][p.col] = 0
    state['eat'] += 1
    if state['eat'] == state['size']:
        state['size'] += 1
        state['eat'] = 0
