"""Text that is safe to write to any terminal."""

from __future__ import annotations

import codecs
import io
import sys
from collections.abc import Iterable
from typing import Any

from topcard.decks.text import printable

_PLAIN_FORMS = dict(
    zip("\u201c\u201d\u2018\u2019\u2013\u2026\u00b7\u00d7", "\"\"''-.-x", strict=True)
)


def counted(count: int, noun: str = "card") -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def write_lines(lines: Iterable[str]) -> None:
    sys.stdout.writelines(f"{line}\n" for line in lines)


def warn(message: str) -> None:
    print("topcard:", *map(printable, message.split("\n")), file=sys.stderr)


def tolerate_any_encoding() -> None:
    """Write a stand-in for any character that the console lacks, rather than fail."""
    codecs.register_error("stand-in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand-in")


def _stand_in(error: Any) -> tuple[str, int]:
    return _PLAIN_FORMS.get(error.object[error.start], "?"), error.start + 1
