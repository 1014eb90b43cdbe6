"""Jumbled words with clues."""
