"""Bytes in and out: reading within the limits, and writing whole or not at all."""
