"""Template tags for live clusters."""
