"""The readers that turn documents into typed objects."""
