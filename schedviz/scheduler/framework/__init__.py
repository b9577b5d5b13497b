"""The scheduling framework: extension points, and the values that plugins exchange."""
