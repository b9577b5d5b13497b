"""The pages that ask "what if" of a cluster: steps, node pools, capacity and the sweep."""
