import sys

def flood(grid, lake, hours):
    wet = {lake}
    ring = [lake]
    for _ in range(hours):
        fresh = []
        for r, c in ring:
            for a, b in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
                if grid.get((a, b)) == 0 and (a, b) not in wet:
                    wet.add((a, b))
                    fresh.append((a, b))
        ring = fresh
    return len(ring)

numbers = iter(map(int, sys.stdin.read().split()))
size = next(numbers)
grid = {(r, c): next(numbers) for r in range(1, size + 1) for c in range(1, size + 1)}
col, row, hours = numbers
print(flood(grid, (row, col), hours) or "OH, MY GOD")
