"""The scheduling framework: a snapshot in columns, and plugins that judge all nodes at once."""
