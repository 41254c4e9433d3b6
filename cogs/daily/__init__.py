"""The daily deal: playing it, and comparing results."""
