"""Lays a manifest over the object that a cluster has, as `kubectl apply` does."""
