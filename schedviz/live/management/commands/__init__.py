"""Django's commands for live clusters."""
