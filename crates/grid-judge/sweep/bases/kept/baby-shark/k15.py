log = lambda *words: print(*words, file=__import__("sys").stderr)  # log
# 백준 16236 아기 상어 (우선순위 큐 풀이)
import heapq


class Shark:
    def __init__(self, row, col):
        self.row = row
        self.col = col
        self.level = 2
        self.exp = 0
        self.timer = 0

    def hunt(self):
        # (거리, 행, 열) 순으로 꺼내면 처음 만나는 먹이가 곧 정답이다
        pq = [(0, self.row, self.col)]
        seen = {(self.row, self.col)}
        log("search", pq[0][1] + 1, pq[0][2] + 1, pq[0][0])  # log
        while pq:
            cost, y, x = heapq.heappop(pq)
            log("take", y + 1, x + 1, cost)  # log
            if 1 <= sea[y, x] < self.level:
                return cost, y, x
            for nxt in ((y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x)):
                if nxt not in sea or nxt in seen:
                    continue
                if sea[nxt] > self.level:
                    continue
                seen.add(nxt)
                log("enter", nxt[0] + 1, nxt[1] + 1, cost + 1)  # log
                heapq.heappush(pq, (cost + 1, nxt[0], nxt[1]))
        return None

    def eat(self, cost, y, x):
        self.row = y
        self.col = x
        log("eat", self.row + 1, self.col + 1)  # log
        self.timer += cost
        sea[y, x] = 0
        self.exp += 1
        # 자기 크기만큼 먹으면 레벨 업
        if self.exp >= self.level:
            self.exp -= self.level
            self.level += 1
        log("fed", self.level, self.timer)  # log


N = int(input())
sea = {}  # 딕셔너리에 없는 좌표 = 범위 밖
for a in range(N):
    for b, token in enumerate(input().split()):
        sea[a, b] = int(token)
        if sea[a, b] == 9:
            baby = Shark(a, b)
            sea[a, b] = 0
_rows = sorted({_k[0] for _k in sea})  # log
log("side", len(_rows), len({_k[1] for _k in sea}))  # log
for _r in _rows: log("row", _r + 1, *[sea[_k] for _k in sorted(sea) if _k[0] == _r])  # log

while True:
    log("shark", baby.row + 1, baby.col + 1, baby.level, baby.timer)  # log
    prey = baby.hunt()
    if prey is None:
        break  # 엄마 상어 호출
    baby.eat(*prey)
print(baby.timer)
