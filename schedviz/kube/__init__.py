"""Kubernetes' own types, with their validation, defaults and admission."""
