"""Keeps the artist's work through crashes, faults and other programs' changes to its file."""
