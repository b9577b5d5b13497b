"""The API's routes, each beside its serializers and filters."""
