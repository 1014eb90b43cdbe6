"""The kinds of puzzle, with a folder for each."""
