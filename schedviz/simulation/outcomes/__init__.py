"""What a run came to: rollouts, availability, and a Scenario's expectations."""
