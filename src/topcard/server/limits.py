"""Rate limits, as token buckets."""

from __future__ import annotations

from ipaddress import IPv6Address, IPv6Network, ip_address
from time import monotonic

from starlette.requests import HTTPConnection

from topcard.server.settings import Rate

_MOST_ADDRESSES = 10_000


def client_of(connection: HTTPConnection) -> str:
    """The address that limits are counted by. An IPv6 home has a whole /64 to choose from."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


class Allowance:
    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left: float = rate.burst
        self._at = monotonic()

    def has(self, amount: int = 1) -> bool:
        now, rate = monotonic(), self._rate
        self._left = min(rate.burst, self._left + (now - self._at) * rate.per_second)
        self._at = now
        return self._left >= amount

    def spend(self, amount: int = 1) -> bool:
        """Take `amount` if there is that much, and say whether there was."""
        if enough := self.has(amount):
            self._left -= amount
        return enough


class Allowances:
    """An allowance for each address. Only memory knows the addresses, and only the recent ones."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._recent: dict[str, Allowance] = {}

    def has(self, client: str) -> bool:
        return client not in self._recent or self._recent[client].has()

    def spend(self, client: str, amount: int = 1) -> bool:
        allowance = self._recent.pop(client, Allowance(self._rate))
        self._recent[client] = allowance
        if len(self._recent) > _MOST_ADDRESSES:
            del self._recent[next(iter(self._recent))]
        return allowance.spend(amount)
