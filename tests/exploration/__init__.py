"""Members who tap and type anything that they can see, through the real cogs."""
