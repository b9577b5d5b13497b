"""Kubernetes objects: their types, how files of them are read, and admission."""
