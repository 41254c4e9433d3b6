"""Wording: the Fluent files, Discord's markdown, a hand in words, and typed amounts."""
