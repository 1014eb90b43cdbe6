"""A slow search for the words that a puzzle spells, which shares no code with the setters."""

from itertools import product

STEPS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


def cells_of(rows):
    return {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}


def lines_of(rows):
    """What can be read from each cell, in each of the eight directions."""
    cells = cells_of(rows)
    for (row, column), (down, across) in product(cells, STEPS):
        steps = range(max(len(rows), len(rows[0])))
        yield "".join(cells.get((row + n * down, column + n * across), " ") for n in steps)


def can_trace(cells, word, path=()):
    if not word:
        return True
    near = [(path[-1][0] + down, path[-1][1] + across) for down, across in STEPS] if path else cells
    return any(
        can_trace(cells, word[len(cells[cell]) :], (*path, cell))
        for cell in near
        if cell in cells and cell not in path and word.startswith(cells[cell])
    )


def runs_of(puzzle):
    """The runs of letters that a child can read in a puzzle, either way."""
    if puzzle["kind"] == "scramble":
        runs = [item["letters"] for item in puzzle["items"]]
    elif puzzle["kind"] == "builder":
        runs = [puzzle["letters"][1:] * 2]
    else:
        return list(lines_of(puzzle["rows"]))
    return runs + [run[::-1] for run in runs]


def spelled_in(puzzle, words, own):
    """Those of some words that a puzzle spells, although no word of the teacher's holds them."""
    words = [word for word in words if not any(word in one or word in one[::-1] for one in own)]
    if puzzle["kind"] == "boggle":
        cells = cells_of(puzzle["rows"])
        return {word for word in words if can_trace(cells, word)}
    text = " ".join(runs_of(puzzle))
    return {word for word in words if word in text}
