"""What each namespace uses of its quotas, at the start of a run and as the run goes."""
