"""Template tags for a cluster's pages, and for YAML on any page."""
