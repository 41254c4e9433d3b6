"""The welcome, the help and the rules."""
