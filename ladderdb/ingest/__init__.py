"""From word lists to a database: reading, scoring, finding the graph, writing."""
