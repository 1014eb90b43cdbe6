"""Word ladders to fill in."""
