"""Says where a run may differ from the real cluster, so that no result is silently green."""
