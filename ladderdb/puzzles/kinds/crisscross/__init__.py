"""The crisscross: a loose crossword of a list's words."""
