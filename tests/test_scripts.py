import subprocess
import sys

import pytest
from PIL import Image, ImageDraw

from tests.support import ROOT

TOP, LEFT, RIGHT = (400, 30), (20, 690), (780, 690)


def script(name, *arguments, typed=""):
    command = [sys.executable, ROOT / "scripts" / name, *arguments]
    return subprocess.run(command, input=typed, capture_output=True, text=True, check=True).stdout


def between(a, b, share=0.5):
    return tuple(x + (y - x) * share for x, y in zip(a, b, strict=True))


def black_points_in(image, corners):
    """The black pixels in a triangle, shrunk a little to leave out its edges."""
    centre = tuple(sum(values) / 3 for values in zip(*corners, strict=True))
    inside = Image.new("1", image.size)
    ImageDraw.Draw(inside).polygon([between(corner, centre, 0.03) for corner in corners], 1)
    return image.convert("L").histogram(inside)[0]


@pytest.mark.parametrize("suffix", ["bmp", "png"])
def test_the_chaos_game_fills_the_outer_triangles_and_not_the_central_one(tmp_path, suffix):
    path = tmp_path / f"triangle.{suffix}"
    shown = script("triangles.py", "--seed", "1", "--output", path, typed="many\n30,000\n")
    assert shown.count("Enter number of points:") == 2
    a, b, c = between(TOP, LEFT), between(TOP, RIGHT), between(LEFT, RIGHT)
    with Image.open(path) as image:
        assert image.format == suffix.upper()
        assert black_points_in(image, [a, b, c]) <= 1  # the first jump from outside may land there
        for outer in ([TOP, a, b], [LEFT, a, c], [RIGHT, b, c]):
            assert black_points_in(image, outer) > 4_000
        assert {image.getpixel(corner) for corner in (TOP, LEFT, RIGHT)} == {(255, 0, 0)}
        assert (0, 0, 255) in [colour for _, colour in image.getcolors()]


def test_the_batch_example_accounts_for_every_pair(web2):
    [(words,)] = web2.sql("SELECT count(*) FROM words WHERE length = 4 AND score >= 90")
    counts = [
        int(line.split()[-2].replace(",", "")) for line in script("example_batch.py").splitlines()
    ]
    assert sum(counts) == words * (words - 1) // 2
