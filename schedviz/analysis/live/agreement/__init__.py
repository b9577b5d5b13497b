"""Agreement: the check of a live cluster's real scheduling decisions against schedviz's own."""
