"""The chaos game: jumping halfway to a random corner draws the Sierpinski triangle.

Needs Pillow: pip install ".[triangles]"
"""

import argparse
import random
import sys
from collections.abc import Iterator
from pathlib import Path

try:
    from PIL import Image, ImageDraw
except ImportError:
    sys.exit('This needs Pillow: pip install ".[triangles]"')

Point = tuple[float, float]

SIZE = (800, 720)
CORNERS = ((400, 30), (20, 690), (780, 690))
MOST_POINTS = 100_000_000


def midpoints(start: Point, count: int, chance: random.Random) -> Iterator[Point]:
    """Each point, halfway between the last one and a random corner."""
    x, y = start
    for _ in range(count):
        corner_x, corner_y = chance.choice(CORNERS)
        x, y = (x + corner_x) / 2, (y + corner_y) / 2
        yield x, y


def draw(count: int, seed: int | None) -> Image.Image:
    """The points in black, the corners in red and the start in blue."""
    chance = random.Random(seed)
    start = (chance.uniform(0, SIZE[0]), chance.uniform(0, SIZE[1]))
    image = Image.new("RGB", SIZE, "white")
    pen = ImageDraw.Draw(image)
    for point in midpoints(start, count, chance):
        pen.point(point, "black")
    for (x, y), colour in [*((corner, "red") for corner in CORNERS), (start, "blue")]:
        pen.ellipse((x - 4, y - 4, x + 4, y + 4), colour)
    return image


def point_count(text: str) -> int:
    """A typed number of points."""
    digits = text.strip().replace(",", "")
    if not (digits.isdecimal() and len(digits) < 12 and int(digits) <= MOST_POINTS):
        raise argparse.ArgumentTypeError(f"Give a whole number from 0 to {MOST_POINTS:,}.")
    return int(digits)


def ask_for_count() -> int:
    while True:
        try:
            return point_count(input("Enter number of points: "))
        except argparse.ArgumentTypeError as error:
            print(error, file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--points", type=point_count, help="asked for if it is left out")
    parser.add_argument("--seed", type=int, help="makes the picture repeatable")
    parser.add_argument("--output", type=Path, default=Path("triangles.bmp"), help=".bmp or .png")
    options = parser.parse_args()
    if options.output.suffix.lower() not in (".bmp", ".png"):
        parser.error("--output must end in .bmp or .png")
    try:
        count = ask_for_count() if options.points is None else options.points
        draw(count, options.seed).save(options.output)
    except (EOFError, KeyboardInterrupt):
        print()
    except OSError as error:
        parser.error(f"cannot write {options.output}: {error.strerror}")
    else:
        print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()
