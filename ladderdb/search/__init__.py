"""Crossword patterns, the word builder and anagrams."""
