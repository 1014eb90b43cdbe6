"""The command line: the only part of ladderdb that prints, prompts or exits."""
