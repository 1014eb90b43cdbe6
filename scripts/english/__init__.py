"""The parts of scripts/make_english.py."""
