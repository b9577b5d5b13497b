"""Differential tests: schedviz against the real kube-scheduler.

A case, NAME.yaml, is a cluster with pending pods. NAME.expected.json is what kube-scheduler did
with it. `families` generates cases, `recorder` records them and `compare` holds schedviz to the
recordings. Run `python -m conformance --help` from the repository's root.
"""
