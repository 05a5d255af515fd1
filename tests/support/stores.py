"""What every store must do, and one that lives in memory."""


class MemoryStore:
    def __init__(self):
        self.entries = {}

    async def get(self, key):
        return self.entries.get(key)

    async def under(self, prefix):
        return dict(sorted(each for each in self.entries.items() if each[0].startswith(prefix)))

    async def write(self, changes):
        for key, value in changes.items():
            if value is None:
                self.entries = {k: v for k, v in self.entries.items() if not k.startswith(key)}
            else:
                self.entries[key] = value


async def keeps_the_contract(store):
    """Plain Python, so that it also runs in the app's worker. `store` starts empty."""
    odd = 'Zoë 🦊 "quoted"\n\\'
    assert (await store.get("a/1"), await store.under("")) == (None, {})
    await store.write({"a/2": "two", "a/10": odd, "a": "", "a0": "after", "a/~": "last", "b/": "b"})
    assert (await store.get("a"), await store.get("a/10"), await store.get("a/")) == ("", odd, None)
    in_order = [("a/10", odd), ("a/2", "two"), ("a/~", "last")]
    assert list((await store.under("a/")).items()) == in_order
    await store.write({"a/3": "gone", "a/": None, "a/4": "new", "b/": "again", "c/": None})
    assert await store.under("") == {"a": "", "a/4": "new", "a0": "after", "b/": "again"}
