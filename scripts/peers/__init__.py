"""What people use without ladderdb, for scripts/benchmark.py. Run as `python -m peers.NAME`."""
