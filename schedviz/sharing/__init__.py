"""Links that show one run, read-only, to someone with no account."""
