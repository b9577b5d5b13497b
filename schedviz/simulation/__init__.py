"""Sets up a cluster from a bundle, and drives the scheduler over it."""
