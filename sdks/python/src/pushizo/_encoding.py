"""Turns Python values into paths, queries and bodies."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from datetime import date, datetime, timezone
from typing import Any
from urllib.parse import quote

_is_plain = re.compile(r"[\w-]+", re.ASCII).fullmatch


def _plain_value(value: object) -> Any:
    if isinstance(value, datetime):
        if value.utcoffset() is None:
            raise ValueError(f"The time {value} has no time zone. Give it one, such as `tzinfo=timezone.utc`.")
        return value.astimezone(timezone.utc).isoformat().replace("+00:00", "Z")
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"A value of type {type(value).__name__} cannot be sent as JSON.")


_to_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_plain_value).encode


def json_body(value: object) -> bytes:
    return _to_json(value).encode()


def path_segment(name: str, value: object) -> str:
    if isinstance(value, str) and _is_plain(value):
        return value
    if not isinstance(value, str) or value in ("", ".", ".."):
        raise ValueError(f'`{name}` must be a string other than "", "." and "..", but is {value!r}.')
    return quote(value, safe="")


def _query_value(value: object) -> str:
    if isinstance(value, str):
        return value
    return _plain_value(value) if isinstance(value, date) else _to_json(value)


def query_string(query: Mapping[str, object]) -> str:
    return "&".join(
        f"{quote(name, safe='')}={quote(_query_value(value), safe='')}"
        for name, value in query.items()
        if value is not None
    )


def _file_part(file: Any) -> tuple[str, bytes | str, str]:
    name, content = file if isinstance(file, tuple) else (getattr(file, "name", None), file)
    if isinstance(content, os.PathLike):
        with open(content, "rb") as opened:
            content = opened.read()
    elif hasattr(content, "read"):
        content = content.read()
    return os.path.basename(name) if isinstance(name, str) else "upload.csv", content, "text/csv"


def multipart_body(form: Mapping[str, Any]) -> tuple[bytes, str]:
    """The body and its content type. A stream is read whole, so that a retry can send it again."""
    from urllib3 import encode_multipart_formdata

    return encode_multipart_formdata(
        {name: _file_part(value) if name == "file" else value for name, value in form.items()}
    )
