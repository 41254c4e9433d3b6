"""Receiving commands and clicks, and answering them."""
