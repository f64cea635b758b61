# Right. Only a head and a tail are kept, and each cell tells the way on.
n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    when, letter = input().split()
    turns[int(when)] = letter

steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
trail = [[-1] * (n + 2) for _ in range(n + 2)]
hr, hc = 1, 1
tr, tc = 1, 1
way = clock = 0
while True:
    clock += 1
    trail[hr][hc] = way
    hr += steps[way][0]
    hc += steps[way][1]
    if not (1 <= hr <= n and 1 <= hc <= n) or trail[hr][hc] >= 0:
        break
    if (hr, hc) in apples:
        apples.remove((hr, hc))
    else:
        went = trail[tr][tc]
        trail[tr][tc] = -1
        tr += steps[went][0]
        tc += steps[went][1]
    if turns.get(clock) == "D":
        way = (way + 1) % 4
    elif turns.get(clock) == "L":
        way = (way + 3) % 4
print(clock)
