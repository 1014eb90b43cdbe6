"""From a theme to a filled grid. `search.py` gives the method."""
