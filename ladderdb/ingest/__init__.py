"""From word lists to a database: merging, scoring, finding the graph, writing."""
