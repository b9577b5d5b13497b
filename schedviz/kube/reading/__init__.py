"""From files as people have them to pruned, typed objects."""
