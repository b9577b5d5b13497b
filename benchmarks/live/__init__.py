"""The benchmark of a live cluster: a real control plane, watcher and server."""
