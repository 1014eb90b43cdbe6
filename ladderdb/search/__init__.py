"""Finding words by their letters, a pattern, a clue or the colours of a Wordle."""
