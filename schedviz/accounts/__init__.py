"""Users, their teams, and the ways in: sign-in links, passwords and API tokens."""
