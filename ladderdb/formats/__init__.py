"""Reading users' files: word lists in any form, and the smaller files of pairs, clues and days."""
