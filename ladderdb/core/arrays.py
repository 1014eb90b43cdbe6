"""Words and graphs as NumPy arrays. Only bulk work imports this, since NumPy is slow to load."""

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.intp]
Flags = NDArray[np.bool_]
Letters = NDArray[np.uint32]


def as_grid(text: str, rows: int) -> Letters:
    """Words of one length, run together, as a row of code points each."""
    return np.frombuffer(text.encode("utf-32-le"), "<u4").reshape(rows, -1)


def spans(starts: Numbers, sizes: Numbers) -> tuple[Numbers, Numbers]:
    """Every number of some spans, after the index of its span.

    >>> [part.tolist() for part in spans(np.array([7, 3]), np.array([2, 1]))]
    [[0, 0, 1], [7, 8, 3]]
    """
    owners = np.repeat(np.arange(len(sizes)), sizes)
    return owners, np.arange(len(owners)) + np.repeat(starts - (np.cumsum(sizes) - sizes), sizes)


def components(count: int, left: Numbers, right: Numbers) -> Numbers:
    """The lowest index in each node's component, by joining trees and flattening them in turn."""
    root = np.arange(count)
    while (apart := root[left] != root[right]).any():
        left, right = left[apart], right[apart]
        a, b = root[left], root[right]
        np.minimum.at(root, np.maximum(a, b), np.minimum(a, b))
        while not np.array_equal(flatter := root[root], root):
            root = flatter
    return root
