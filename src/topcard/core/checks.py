"""Checks on the numbers that callers give."""

from __future__ import annotations

from collections.abc import Collection, Container
from typing import TypeGuard

from topcard.core.errors import RulesError


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def is_whole(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)


def is_among(values: object, allowed: Container[int]) -> bool:
    """Whether `values` is a list of allowed numbers. True and 1.0 do not pass for 1."""
    return isinstance(values, Collection) and all(
        type(value) is int and value in allowed for value in values
    )


def check_range(what: str, value: object, least: int, most: int) -> None:
    if not (is_whole(value) and least <= value <= most):
        raise RulesError(f"{what} must be a whole number from {least} to {most:,}, not {value!r}.")
