"""Telling and reading the forms of word lists and pair files."""
