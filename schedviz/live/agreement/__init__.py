"""The check of a history's real decisions: making it, reading it, and going back to one binding."""
