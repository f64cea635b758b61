# Right. A cell is tested at the start of the round after the head has moved to it.
n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    when, letter = input().split()
    turns[int(when)] = letter

board = [[0] * (n + 2) for _ in range(n + 2)]
queue = []
dy = [0, 1, 0, -1]
dx = [1, 0, -1, 0]
y, x, way, clock = 1, 1, 0, 0
while 1 <= y <= n and 1 <= x <= n and board[y][x] == 0:
    board[y][x] = 1
    queue.append((y, x))
    if (y, x) in apples:
        apples.remove((y, x))
    elif clock > 0:
        ty, tx = queue.pop(0)
        board[ty][tx] = 0
    if clock in turns:
        way = (way + (1 if turns[clock] == "D" else 3)) % 4
    y += dy[way]
    x += dx[way]
    clock += 1
print(clock)
