"""Reading and writing users' files, whatever they hold: bytes, lines, tables, safe writes."""
