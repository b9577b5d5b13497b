"""What is worked out from a live cluster's history."""
