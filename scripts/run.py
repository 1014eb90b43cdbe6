"""Run ladderdb from this checkout: python3 scripts/run.py solve work play"""

import sys

from environment import hand_over, ready

if __name__ == "__main__":
    hand_over(ready(dev=False), "-P", "-m", "ladderdb", *sys.argv[1:])
