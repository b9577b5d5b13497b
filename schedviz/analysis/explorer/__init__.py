"""The explorer's engine: a tray of actions, played one after another on forks of a settled run."""
