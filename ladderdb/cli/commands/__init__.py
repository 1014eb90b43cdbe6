"""A module for each command, named after it. Each parses, makes one call and shows."""
