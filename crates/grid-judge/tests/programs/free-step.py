side = int(input())
town = [list(map(int, input().split())) for _ in range(side)]
x, y = map(int, input().split())
last_hour = int(input())

dams = 0
todo = [(y - 1, x - 1, 0)]
while todo:
    row, col, hour = todo.pop(0)
    if 0 <= row < side and 0 <= col < side and town[row][col] == 0:
        town[row][col] = 2
        if hour == last_hour:
            dams += 1
        else:
            todo.append((row - 1, col, hour))
            todo.append((row + 1, col, hour + 1))
            todo.append((row, col - 1, hour + 1))
            todo.append((row, col + 1, hour + 1))
print(dams if dams else "OH, MY GOD")
