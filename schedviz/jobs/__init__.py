"""Background work: jobs are queued in the database, leased by workers, and held to limits."""
