"""The object store, which plays the API server during a run, and the feed of its changes."""
