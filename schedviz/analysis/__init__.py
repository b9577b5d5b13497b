"""Turns traces into answers, evidence and reports."""
