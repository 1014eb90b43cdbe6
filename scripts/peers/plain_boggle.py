"""LIST BOARD: a word set, a prefix set and depth-first search; prints the words."""

import sys

path, board = sys.argv[1:]
with open(path, encoding="utf-8") as file:  # noqa: PTH123
    words = {word for word in file.read().split() if len(word) >= 3}
prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}
tiles = {(r, c): tile for r, row in enumerate(board.split("/")) for c, tile in enumerate(row)}
touching = {
    (r, c): [(y, x) for y, x in tiles if max(abs(y - r), abs(x - c)) == 1] for r, c in tiles
}
found: set[str] = set()


def search(cell: tuple[int, int], prefix: str, used: frozenset[tuple[int, int]]) -> None:
    if prefix in words:
        found.add(prefix)
    for other in touching[cell]:
        if other not in used and prefix + tiles[other] in prefixes:
            search(other, prefix + tiles[other], used | {other})


for first, tile in tiles.items():
    search(first, tile, frozenset([first]))
print(*sorted(found), sep="\n")
