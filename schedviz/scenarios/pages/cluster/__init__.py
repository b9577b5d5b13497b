"""The list of clusters, and the tabs of a cluster that come from its runs."""
