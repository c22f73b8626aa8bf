from collections.abc import Mapping
from typing import Any

from ._errors import PushizoError
from ._types import Operation


def next_page(
    operation: Operation, arguments: Mapping[str, Any], page: Mapping[str, Any], seen: set[str | None]
) -> dict[str, Any] | None:
    """The arguments of the call for the page after `page`, or None if that was the last."""
    cursor = page.get("next_cursor")
    if not page.get("has_more"):
        return None
    place = str(operation.cursor_in)
    values = arguments.get(place) or {}
    seen.add(values.get("cursor"))
    if not cursor or cursor in seen:
        raise PushizoError(f"{operation.id} has more pages, but its cursor is missing or repeats: {cursor!r}.")
    return {**arguments, place: {**values, "cursor": cursor}}
