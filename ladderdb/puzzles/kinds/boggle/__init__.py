"""Boggle boards to search."""
