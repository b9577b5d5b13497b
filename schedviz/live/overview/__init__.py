"""Keeps what a live cluster's page shows up to date, and reads it back."""
