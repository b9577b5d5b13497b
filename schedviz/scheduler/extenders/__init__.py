"""HTTP extenders: services that filter, score and veto preemptions after the plugins have run."""
