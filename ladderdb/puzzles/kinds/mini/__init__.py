"""A 5 by 5 crossword."""
