"""Explanations of single decisions: answers, evidence, and the matrix of nodes."""
