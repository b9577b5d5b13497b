"""What each command works out from its input. The command line and the Python API both call these."""
