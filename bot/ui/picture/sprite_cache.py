"""Caches of images that people's names and amounts go into. They differ in size, so the bound is in bytes."""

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


lettering = SpriteCache[Image](12_000_000, lambda sprite: sprite.width * sprite.height)
