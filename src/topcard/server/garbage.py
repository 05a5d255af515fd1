"""When the server collects garbage, which stops every table while it runs."""

from __future__ import annotations

import gc
import sys

# At Python's usual threshold, the moves that are merely waiting for the disk bring it on.
_YOUNG = (5000, 2)
_NEVER = 2**31 - 1


def collect_sparingly() -> None:
    """Look through everything only when memory has doubled since the last look.

    Python goes by how many objects have been made. Play makes many, and none of them is left in
    a cycle: only a page or a table that has gone leaves one.
    """
    gc.freeze()
    kept = sys.getallocatedblocks()

    def plan_the_next(phase: str, done: dict[str, int]) -> None:
        nonlocal kept
        if phase == "stop":
            blocks = sys.getallocatedblocks()
            if done["generation"] == 2:
                kept = blocks
            gc.set_threshold(*_YOUNG, 0 if blocks >= 2 * kept else _NEVER)

    gc.set_threshold(*_YOUNG, _NEVER)
    gc.callbacks.append(plan_the_next)
