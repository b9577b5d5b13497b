"""A run's pages. The parts of its main page need no request, so that an export can use them."""
