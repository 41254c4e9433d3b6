"""The rules of the daily deal: the same eight deals for everyone, against three experts. Pure."""
