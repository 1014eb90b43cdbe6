"""Across Lite's .puz files, through puzpy."""

# What every such file has near its start.
MAGIC = b"ACROSS&DOWN\0"
