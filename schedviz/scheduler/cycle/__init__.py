"""One scheduling cycle, phase by phase."""
