"""Crossword grids: reading and writing them, and filling them with words."""
