# Right. The body is a ring in two lists.
n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    when, letter = input().split()
    turns[int(when)] = letter

rows = [1] * 12000
cols = [1] * 12000
dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]
front = rear = way = clock = 0
alive = True
while alive:
    clock += 1
    r = rows[rear] + dr[way]
    c = cols[rear] + dc[way]
    if r < 1 or r > n or c < 1 or c > n:
        break
    for i in range(front, rear + 1):
        if rows[i] == r and cols[i] == c:
            alive = False
    rear += 1
    rows[rear] = r
    cols[rear] = c
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        front += 1
    if clock in turns:
        way = (way + (1 if turns[clock] == "D" else 3)) % 4
print(clock)
