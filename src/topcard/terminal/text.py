"""Text that is safe to write to any terminal."""

from __future__ import annotations

import codecs
import io
import sys
from collections.abc import Iterable

from topcard.decks.text import printable

_PLAIN_FORMS = str.maketrans("\u201c\u201d\u2018\u2019\u2013\u2026\u00b7\u00d7", "\"\"''-.-x")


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


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    plain = error.object[error.start : error.end].translate(_PLAIN_FORMS)
    return plain.encode("ascii", "replace").decode(), error.end
