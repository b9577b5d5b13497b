"""The pages of scenarios, runs and decisions. In each folder, `views` has the main page."""
