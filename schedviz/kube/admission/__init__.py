"""Admission: what the API server fills in on a new object, and what it refuses."""
