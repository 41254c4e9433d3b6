"""Buttons, menus and forms as typed values. Screens show them, and cogs handle them."""
