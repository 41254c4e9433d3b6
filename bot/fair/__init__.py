"""Proving that a deal was fair, and measuring luck. Pure. `docs/fair-deal.md` gives the format."""
