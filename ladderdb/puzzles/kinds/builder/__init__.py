"""The word builder: a wheel of letters to make words from."""
