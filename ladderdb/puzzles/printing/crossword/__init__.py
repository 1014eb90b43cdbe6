"""A constructor's crossword as a page to print. It is drawn from a `Grid`, so it is no kind."""
