"""Playing the daily deal, and looking at its results. It keeps nothing in memory between two taps."""
