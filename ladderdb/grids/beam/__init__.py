"""The search for the fill of a hard grid, which follows thousands of partial fills at once.

`beliefs.py` weighs each slot's words by how well they suit the whole grid. `order.py` chooses the
order of the cells, and `sweep.py` settles them in that order, keeping the partial fills that have
most ways to go on. `search.py` makes ever wider sweeps. All of it needs NumPy, which is slow to
load, so an easy grid imports none of it.
"""
