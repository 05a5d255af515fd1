"""What a table asks of its host's way to reach pages."""

from __future__ import annotations

from typing import Protocol


class Screen(Protocol):
    """One page's connection to one table. Neither method waits."""

    def send(self, text: str) -> None:
        """Pass on an update, as JSON."""

    def close(self) -> None:
        """Hang up, after what was sent. Unless told why, the page will connect again."""
