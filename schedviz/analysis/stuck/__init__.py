"""Finds the workloads that lack pods, and says where between manifest and container they stop."""
