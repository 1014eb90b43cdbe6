"""What every front end shows: JSON shapes, tables, wording and the values of options."""
