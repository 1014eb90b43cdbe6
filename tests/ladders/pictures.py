"""Reading a picture as someone who looks at it would."""

import re
from itertools import combinations
from xml.etree import ElementTree

SVG = "{http://www.w3.org/2000/svg}"


class Seen:
    """A picture's size, its words' boxes as (left, top, right, bottom), and its lines' points."""

    def __init__(self, text):
        root = ElementTree.fromstring(text)
        self.title = root.find(f"{SVG}title").text
        self.width, self.height = float(root.get("width")), float(root.get("height"))
        _, lines, words = root.findall(f"{SVG}g")
        self.boxes = []
        for box, label in zip(words[::2], words[1::2], strict=True):
            x, y, width, height = (float(box.get(key)) for key in ("x", "y", "width", "height"))
            self.boxes.append((label.text, (x, y, x + width, y + height)))
        self.words = sorted(word for word, _ in self.boxes)
        self.lines = []
        for line in lines:
            numbers = [float(number) for number in re.findall(r"-?[\d.]+", line.get("d"))]
            self.lines.append(list(zip(numbers[::2], numbers[1::2], strict=True)))

    def word_at(self, x, y):
        [word] = [
            word
            for word, (left, top, right, bottom) in self.boxes
            if left - 1 <= x <= right + 1 and top <= y <= bottom
        ]
        return word

    def steps(self):
        return sorted((self.word_at(*line[0]), self.word_at(*line[-1])) for line in self.lines)

    def check_readable(self):
        for word, (left, top, right, bottom) in self.boxes:
            assert 0 < left < right < self.width, word
            assert 40 < top < bottom < self.height - 30, word
        for (word, a), (other, b) in combinations(self.boxes, 2):
            assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1], (word, other)
