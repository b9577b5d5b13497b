"""A decision's page, its parts, and the changes that can be tried from it."""
