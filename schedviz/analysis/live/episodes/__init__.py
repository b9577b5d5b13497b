"""Episodes: each wait of a workload, with its causes and the changes that ended it."""
