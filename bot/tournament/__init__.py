"""One tournament and its tables, pure: time and chance are passed in."""
