"""The watcher: it lists a cluster, watches it, and sends what changes to a history."""
