"""Reading input: from files and live clusters to pruned, typed objects, and back."""
