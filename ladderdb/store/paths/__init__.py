"""What the SQL functions read of the graph, and the searches of it that they remember."""
