"""The map of nodes, as the explorer, a comparison, an export and a live cluster draw it."""
