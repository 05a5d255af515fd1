"""Events and frozen dataclasses to JSON values and back, guided by their type hints.

A card is written as its id and a pile as "stack 2". Fields at their default are left out.
Reading checks every type, since a record may come from anywhere.
"""

from __future__ import annotations

import re
import types
import typing
from collections.abc import Mapping
from functools import cache
from inspect import Parameter, signature
from typing import Any, Literal, TypeVar, cast

from topcard.core.cards import Card
from topcard.core.errors import RecordError
from topcard.core.events import Event, Pile, PileKind
from topcard.locales import Message

T = TypeVar("T")
Faces = Mapping[str, Card]

_PLAIN = (int, str, types.NoneType)
_EVENT_NAMES: dict[type, str] = {
    kind: re.sub(r"(?<!^)(?=[A-Z])", "-", kind.__name__).lower() for kind in typing.get_args(Event)
}
_EVENT_KINDS = {name: kind for kind, name in _EVENT_NAMES.items()}


def encode(value: Any) -> Any:
    if isinstance(value, Card):
        return value.id
    if isinstance(value, tuple):
        return [*map(encode, value)]
    if isinstance(value, Pile):
        return f"{value.kind} {value.side}" if value.side else value.kind
    return value if isinstance(value, _PLAIN) else encode_fields(value)


def encode_fields(value: Any) -> dict[str, Any]:
    kind: type = type(value)
    encoded: dict[str, Any] = {"event": _EVENT_NAMES[kind]} if kind in _EVENT_NAMES else {}
    for name, default in _defaults(kind).items():
        item = getattr(value, name)
        if default is Parameter.empty or item != default:
            encoded[name] = item if isinstance(item, _PLAIN) else encode(item)
    return encoded


def decode_fields(kind: type[T], data: Any, faces: Faces) -> T:
    what, shape = kind.__name__, cast(type, kind)
    if not isinstance(data, dict):
        raise _unexpected(data, "a", what)
    known, hints = _defaults(shape), _hints(shape)
    for name, default in known.items():
        if default is Parameter.empty and name not in data:
            raise RecordError(Message("record-lacks", what=what, field=name))
    return kind(**{name: _decode(hints[name], data[name], faces) for name in known if name in data})


def _decode(hint: Any, data: Any, faces: Faces) -> Any:
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if hint == Event:
        return _decode_event(data, faces)
    if origin in (types.UnionType, typing.Union):
        return None if data is None else _decode(parts[0], data, faces)
    if origin is tuple:
        if not isinstance(data, list):
            raise _unexpected(data, "list")
        return tuple(_decode(parts[0], item, faces) for item in data)
    if origin is Literal:
        if data not in parts:
            raise _unexpected(data, "one-of", ", ".join(parts))
        return data
    if hint is Card:
        if not isinstance(data, str) or data not in faces:
            raise _unexpected(data, "card")
        return faces[data]
    if hint is Pile:
        return _decode_pile(data)
    if hint not in (int, str, bool):
        return decode_fields(hint, data, faces)
    if type(data) is not hint:
        raise _unexpected(data, hint.__name__)
    return data


def _decode_event(data: Any, faces: Faces) -> Any:
    name = data.get("event") if isinstance(data, dict) else data
    if not isinstance(name, str) or name not in _EVENT_KINDS:
        raise _unexpected(name, "event")
    return decode_fields(_EVENT_KINDS[name], data, faces)


def _decode_pile(data: Any) -> Pile:
    found = re.fullmatch(r"(stack|hand) ([1-6])|(centre|bonus|stock)", str(data))
    if not found:
        raise _unexpected(data, "pile")
    return Pile(cast(PileKind, found[1] or found[3]), int(found[2] or 0))


def _unexpected(data: Any, wanted: str, what: str = "") -> RecordError:
    return RecordError(Message(f"record-not-{wanted}", found=ascii(data)[:40], what=what))


@cache
def _defaults(kind: Any) -> dict[str, Any]:
    return {name: each.default for name, each in signature(kind).parameters.items()}


@cache
def _hints(kind: Any) -> dict[str, Any]:
    return typing.get_type_hints(kind)
