"""A run's results, and the report that gives them."""
