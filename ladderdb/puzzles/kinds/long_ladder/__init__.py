"""The long ladder: one ladder with an instruction and a clue for each rung."""
