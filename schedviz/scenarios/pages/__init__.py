"""The pages: scenarios, runs and decisions."""
