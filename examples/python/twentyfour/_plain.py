"""What the extension module asks of Python. It hands objects to the service's reader of rows, and reads none itself."""

import dataclasses
import json
import math
import numbers
from collections.abc import Mapping, Sequence, Set
from datetime import date, time, timedelta
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from pathlib import PurePath
from types import SimpleNamespace
from typing import Any
from uuid import UUID


def parsed_json(text: bytes) -> Any:
    """None if it is not JSON."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def parsed_scalar(spelling: str) -> Any:
    """A number or a truth value as itself. Anything else stays as it is spelled."""
    value = parsed_json(spelling.encode())
    return spelling if value is None else value


def plain(value: Any) -> Any:
    """One step towards None, a str, an int, a list or a dict. What is none of those is spelled out, as bytes."""
    if isinstance(value, float):
        return None if math.isnan(value) else repr(float(value)).encode()
    if isinstance(value, numbers.Rational):
        return str(Fraction(int(value.numerator), int(value.denominator))).encode()
    if isinstance(value, Decimal):
        return None if value.is_nan() else str(value)
    if type(value).__name__ in ("NAType", "NaTType"):  # Missing, in pandas.
        return None
    # A pandas Series is a row if its index has names, and else a list.
    if isinstance(value, Mapping) or (hasattr(value, "index") and hasattr(value, "items") and _has_names(value)):
        return dict(value.items())
    if getattr(getattr(value, "dtype", None), "names", None) and value.ndim == 0:  # A record of NumPy's.
        return {name: value[name] for name in value.dtype.names}
    if hasattr(value, "tolist") and type(items := value.tolist()) is not type(value):
        return items
    if hasattr(value, "_asdict"):
        return dict(value._asdict())
    if isinstance(value, Sequence | Set) and not isinstance(value, bytes | bytearray):
        return list(value)
    if _is_data(value):
        return {name: member for name, member in _members(value) if not name.startswith("_")}
    is_label = isinstance(value, date | time | timedelta | Enum | PurePath | UUID)  # Rows may be grouped by it.
    return f"<{value if is_label else type(value).__name__}>".encode()


def _has_names(series: Any) -> bool:
    return all(isinstance(name, str) for name in series.index)


def _is_data(value: Any) -> bool:
    """A message, a reply or a row. A tokenizer or a client that a framework passes beside them is left unopened."""
    if isinstance(value, type):
        return False
    return (
        isinstance(value, SimpleNamespace)
        or dataclasses.is_dataclass(value)
        or any(hasattr(value, name) for name in ("model_dump", "role", "choices", "outputs", "finish_reason"))
    )


def _members(value: Any) -> list[tuple[str, Any]]:
    names = [*getattr(value, "__dict__", ()), *getattr(type(value), "__slots__", ()), "role", "content"]
    return [(name, getattr(value, name)) for name in names if hasattr(value, name)]
