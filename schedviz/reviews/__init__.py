"""Reviews of a scenario: threads, verdicts, their activity and the inbox."""
