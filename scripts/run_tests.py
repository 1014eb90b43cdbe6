"""Run the tests from this checkout. Arguments go to pytest; with none, it uses every core."""

import os
import sys

from environment import ROOT, hand_over, ready

# A browser's tests often wait, so there is one more process than there are cores. The slow tests
# lie together, so a process that has finished takes tests from the others.
EVERY_CORE = ["--numprocesses", str((os.cpu_count() or 1) + 1), "--dist", "worksteal"]

if __name__ == "__main__":
    python = ready(dev=True)
    os.chdir(ROOT)
    hand_over(python, "-m", "pytest", *(sys.argv[1:] or EVERY_CORE))
