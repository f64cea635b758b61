# Right. A cell is one number.
from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    when, letter = input().split()
    turns[int(when)] = letter
width = n + 2
food = {r * width + c for r, c in apples}
strides = [1, width, -1, -width]
head = width + 1
body = deque([head])
way = clock = 0
while True:
    clock += 1
    head += strides[way]
    if head % width in (0, n + 1) or head // width in (0, n + 1) or head in body:
        break
    body.append(head)
    if head in food:
        food.remove(head)
    else:
        body.popleft()
    if clock in turns:
        way = (way + (1 if turns[clock] == "D" else 3)) % 4
print(clock)
