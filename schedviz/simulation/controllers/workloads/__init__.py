"""The workload controller, and a reconciler for each kind that makes pods."""
