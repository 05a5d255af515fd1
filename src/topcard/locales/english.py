"""Messages in English, for the command line and for exceptions."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource


def in_english(message_id: str, values: dict[str, Any]) -> str:
    catalogue = _catalogue(message_id.partition("-")[0])
    pattern = catalogue.get_message(message_id).value
    assert pattern
    text, faults = catalogue.format_pattern(pattern, {k: _plain(v) for k, v in values.items()})
    for fault in faults:
        raise fault
    return str(text)


def listed(items: Iterable[object]) -> str:
    return format_list([str(each) for each in items], locale="en_GB")


def _plain(value: Any) -> str | float:
    if isinstance(value, list | tuple):
        return listed(value)
    return value if isinstance(value, int | float) else str(value)


@cache
def _catalogue(name: str) -> FluentBundle:
    source = (Path(__file__).parent / "en" / f"{name}.ftl").read_text("utf-8")
    catalogue = FluentBundle(["en"], use_isolating=False)
    catalogue.add_resource(FluentResource(source))
    return catalogue
