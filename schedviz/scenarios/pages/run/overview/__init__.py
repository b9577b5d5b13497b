"""The first screen of a run or a cluster: the answer, the risks and the cost, above the map."""
