"""The REST API: its conventions here, and its routes under `resources`."""
