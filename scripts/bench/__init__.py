"""The sections of scripts/benchmark.py. Each yields (work, ours, peer, theirs, result)."""
