"""Finished hands, nights and tournaments."""
