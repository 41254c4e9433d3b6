"""What tournaments and cash nights share: a schedule, stages, and some requests. Pure."""
