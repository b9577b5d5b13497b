"""The controllers that act on the cluster between scheduling cycles."""
