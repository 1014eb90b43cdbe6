"""An example of the batch API: how far apart are the most familiar four-letter words?"""

from collections import Counter
from itertools import combinations

import ladderdb

with ladderdb.open("web2") as db:
    familiar = db.crossword("????", words=ladderdb.WordFilter(min_score=90))
    pairs = combinations([match.word for match in familiar], 2)
    tally = Counter(result.steps for result in db.batch(pairs, steps_only=True))

print(f"no ladder: {tally.pop(None, 0):,} pairs")
for steps in sorted(filter(None, tally)):
    print(f"{steps:2} steps: {tally[steps]:,} pairs")
