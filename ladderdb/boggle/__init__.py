"""Boggle: boards, rules, the solver and the game."""
