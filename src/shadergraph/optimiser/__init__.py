"""Passes over the IR that make a shader faster and leave its picture as it is."""
