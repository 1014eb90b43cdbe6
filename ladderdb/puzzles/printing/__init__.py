"""Pages to print: documents of any kind, a week of them, and a constructor's crossword."""
