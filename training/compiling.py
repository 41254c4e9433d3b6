"""Compiling with numba: our own functions, and those of the bot that make the network's inputs."""

import hashlib
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
from numba.extending import intrinsic, overload_method, register_jitable
from numpy.typing import NDArray

from bot.opponents import overbets, rivals
from bot.opponents.expert import card_sets, choices, features, high_odds, low_odds, profiles, turns

Array: TypeAlias = NDArray[Any]
Record: TypeAlias = Any  # one element of a structured array
_Function = TypeVar("_Function", bound=Callable[..., Any])
# Nothing compiled allocates, so reference counting is left out, which is much faster.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "fastmath": True}
_SHORT = 7  # functions with no more variables than this are inlined
_SHARED = (card_sets, high_odds, low_odds, profiles, turns, features, choices, rivals)


def _cache_folder() -> str:
    """Named for all compiled source, since numba does not notice a change in a function's callees."""
    folder = Path(__file__).parent
    ours = (path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.py")))
    sources = [*map(inspect.getsource, (*_SHARED, overbets)), *(each for each in ours if "@compiled" in each)]
    return str(folder / "__pycache__" / hashlib.sha256("".join(sources).encode()).hexdigest()[:16])


vars(numba.config)["CACHE_DIR"] = _cache_folder()


def compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(cache=True, **_OPTIONS)(function))


def _count_ones(_context: Any, _value: Any) -> Any:
    return numba.int64(numba.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


def _count_leading_zeros(_context: Any, _value: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.ctlz(args[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), generate


_ones: Any = intrinsic(_count_ones)
_leading_zeros: Any = intrinsic(_count_leading_zeros)
overload_method(numba.types.Integer, "bit_count")(lambda value: lambda value: _ones(value))
overload_method(numba.types.Integer, "bit_length")(lambda value: lambda value: 64 - _leading_zeros(value))

for _module in _SHARED:
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(forceinline=_function.__code__.co_nlocals <= _SHORT, **_OPTIONS)(_function)
register_jitable(**_OPTIONS)(overbets.overbet_share)
