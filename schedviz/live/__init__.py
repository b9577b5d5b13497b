"""Live clusters: their histories, what is worked out from those, and their pages."""
