"""Puzzles to print and to play, with a folder for each kind.

Setting turns a `Brief` into documents, and printing needs nothing but those documents.
`declaration.py` says what a kind's folder holds.
"""
