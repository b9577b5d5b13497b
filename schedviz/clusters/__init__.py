"""Stored clusters: one block for the engine, and rows of nodes and pods for browsing."""
