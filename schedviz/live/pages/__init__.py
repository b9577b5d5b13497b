"""The pages of live clusters."""
