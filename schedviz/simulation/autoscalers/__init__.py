"""The controllers that add nodes."""
