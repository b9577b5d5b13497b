"""The explorer: the choice on its map, and the tray of actions."""
