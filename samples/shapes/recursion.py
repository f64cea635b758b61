# Right. Each second is a call, and the heading is a pair of steps.
import sys

sys.setrecursionlimit(20000)
n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    when, letter = input().split()
    turns[int(when)] = letter
body = [(1, 1)]


def play(clock, down, across):
    y = body[0][0] + down
    x = body[0][1] + across
    if y < 1 or x < 1 or y > n or x > n or (y, x) in body:
        return clock
    body.insert(0, (y, x))
    if (y, x) in apples:
        apples.remove((y, x))
    else:
        body.pop()
    if turns.get(clock) == "D":
        down, across = across, -down
    if turns.get(clock) == "L":
        down, across = -across, down
    return play(clock + 1, down, across)


print(play(1, 0, 1))
