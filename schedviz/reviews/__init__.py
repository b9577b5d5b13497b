"""Reviews of a scenario: threads, verdicts, the activity trail and the inbox."""
