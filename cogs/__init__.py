"""What people type and click. A cog parses, calls a session and shows; it holds no rules."""

import importlib
import pkgutil

from bot.client import StudBot
from cogs.base import Cog


async def setup(bot: StudBot) -> None:
    """Adds every cog in this package, so that a new one needs no entry anywhere."""
    for found in pkgutil.walk_packages(__path__, f"{__name__}."):
        for each in vars(importlib.import_module(found.name)).values():
            if isinstance(each, type) and Cog in each.__bases__ and each.__module__ == found.name:
                await bot.add_cog(each(bot))
