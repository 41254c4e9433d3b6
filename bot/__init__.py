"""stud-dealer: everything but the commands, which are in `cogs`."""

__version__ = "0.2.0"  # stated only here. It heads CHANGELOG.md.
