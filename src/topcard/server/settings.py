"""How a server is set up, and the limits that docs/hosting.md states."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from topcard.table.live.timing import Timing

LARGEST_MESSAGE = 2_000
LARGEST_REQUEST = 6_000_000


@dataclass(frozen=True)
class Rate:
    """`burst` at once, and then `per_second`."""

    burst: int
    per_second: float


@dataclass(frozen=True, kw_only=True)
class Settings(Timing):
    data: Path
    port: int = 0
    lan: bool = False
    public_url: str | None = None
    browser: bool = False

    messages: Rate = Rate(60, 30)
    """From one socket."""
    wrong_codes: Rate = Rate(80, 1 / 3)
    """From one address, as are the next three."""
    new_tables: Rate = Rate(200, 1 / 10)
    new_rosters: Rate = Rate(200, 1 / 10)
    requests: Rate = Rate(600, 50)
    sockets_per_address: int = 200
    watchers_per_table: int = 50
    most_tables: int = 10_000
    most_rosters: int = 100_000
    expiry_days: float = 90
    roster_expiry_days: float = 400
    """For a class or a family, which must outlast the summer holidays."""

    silence: float = 17
    """Seconds after which a socket that has sent nothing is dropped."""
