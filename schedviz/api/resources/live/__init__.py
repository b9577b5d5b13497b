"""The routes of live clusters."""
