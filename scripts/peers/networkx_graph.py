"""LIST: build the whole word graph in networkx and print its numbers of words and edges."""

import sys

import networkx

from peers.buckets import edges, read_words

words = read_words(sys.argv[1])
graph = networkx.Graph()
graph.add_nodes_from(words)
graph.add_edges_from(edges(words))
print(graph.number_of_nodes(), graph.number_of_edges())
