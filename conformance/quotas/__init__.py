"""Differential tests: schedviz against the ResourceQuota admission plugin and controller.

A case is one namespace, made from a seed: some objects that exist, some quotas, and candidates that
the API server judges in a dry run. Its recording holds all of these, with the server's answers.
"""
