"""LIST START END: re-read the list, search breadth first and print a shortest ladder."""

import sys
from collections import deque
from string import ascii_lowercase

path, start, end = sys.argv[1:]
with open(path, encoding="utf-8") as file:  # noqa: PTH123
    words = {word for word in file.read().lower().split() if len(word) == len(start)}
parents = {start: ""}
queue = deque([start])
while queue and end not in parents:
    word = queue.popleft()
    for at in range(len(word)):
        for letter in ascii_lowercase:
            other = word[:at] + letter + word[at + 1 :]
            if other in words and other not in parents:
                parents[other] = word
                queue.append(other)
ladder = [end]
while parents[ladder[-1]]:
    ladder.append(parents[ladder[-1]])
print(*reversed(ladder))
