"""The four volume plugins, and what they share."""
