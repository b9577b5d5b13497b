"""The cluster as the scheduler sees it: nodes, pods and other objects, and their changes."""
