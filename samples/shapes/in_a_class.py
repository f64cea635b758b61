# Right. A class, whose heading is a word.
from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    when, letter = input().split()
    turns[int(when)] = letter
RIGHT_OF = {"east": "south", "south": "west", "west": "north", "north": "east"}
LEFT_OF = {"east": "north", "north": "west", "west": "south", "south": "east"}
STEP = {"east": (0, 1), "south": (1, 0), "west": (0, -1), "north": (-1, 0)}


class Snake:
    def __init__(self):
        self.cells = deque([(1, 1)])
        self.facing = "east"

    def crawl(self):
        row, col = self.cells[-1]
        row += STEP[self.facing][0]
        col += STEP[self.facing][1]
        if min(row, col) < 1 or max(row, col) > n or (row, col) in self.cells:
            return False
        self.cells.append((row, col))
        if (row, col) in apples:
            apples.remove((row, col))
        else:
            self.cells.popleft()
        return True


snake = Snake()
clock = 1
while snake.crawl():
    if clock in turns:
        if turns[clock] == "D":
            snake.facing = RIGHT_OF[snake.facing]
        else:
            snake.facing = LEFT_OF[snake.facing]
    clock += 1
print(clock)
