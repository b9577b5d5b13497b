"""Questions that take further simulation: capacity, nodes needed, and the sweep."""
