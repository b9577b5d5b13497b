"""The `django-admin` commands of jobs."""
