"""What the commands that fill a grid share."""
