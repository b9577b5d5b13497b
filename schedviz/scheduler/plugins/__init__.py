"""One module for each plugin: its rule, its reasons and its evidence."""
