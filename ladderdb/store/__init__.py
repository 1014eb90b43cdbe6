"""The database file: its schema, where it lives, opening it, reading it and migrating it."""
