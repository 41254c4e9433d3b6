"""Caches of images, bounded in bytes, because sprites differ a hundredfold in size."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, ParamSpec, TypeVar

from cachetools import LRUCache, cached
from PIL.Image import Image

P = ParamSpec("P")
T = TypeVar("T")

_OVERHEAD = 1000  # the key, the Python objects and Pillow's table of lines


class SpriteCache(Generic[T]):
    """A decorator whose functions share one budget. Threads share the images, so nobody may draw on them."""

    def __init__(self, budget: int, size: Callable[[T], int]) -> None:
        self._sprites = LRUCache[Hashable, T](budget, lambda sprite: size(sprite) + _OVERHEAD)
        self._lock = Lock()

    def __call__(self, draw: Callable[P, T]) -> Callable[P, T]:
        def key(*args: Hashable, **kwargs: Hashable) -> Hashable:
            return (draw, args, *kwargs.items())

        return cached(self._sprites, key, self._lock)(draw)


def _area(sprite: Image) -> int:
    return sprite.width * sprite.height


# Two budgets, so that ever-changing names and amounts cannot evict the cards.
artwork = SpriteCache(4_500_000, _area)
lettering = SpriteCache(12_000_000, _area)
