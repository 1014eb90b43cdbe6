"""Word ladders: searching, judging, playing, setting, batch solving and drawing."""
