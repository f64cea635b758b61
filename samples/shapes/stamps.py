# Right. Each cell has the second in which the head was there.
n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    when, letter = input().split()
    turns[int(when)] = letter

seen = [[-9] * (n + 1) for _ in range(n + 1)]
seen[1][1] = 0
y, x, way, length = 1, 1, "R", 1
for clock in range(1, 20000):
    if way == "R":
        x += 1
    elif way == "D":
        y += 1
    elif way == "L":
        x -= 1
    else:
        y -= 1
    if y < 1 or x < 1 or y > n or x > n:
        break
    if seen[y][x] >= 0 and clock - seen[y][x] <= length:
        break
    seen[y][x] = clock
    if (y, x) in apples:
        apples.remove((y, x))
        length += 1
    if clock in turns:
        order = "RDLU" if turns[clock] == "D" else "RULD"
        way = order[(order.index(way) + 1) % 4]
print(clock)
