"""The reviews' part of the REST API."""
