"""A host for many devices: HTTP, sockets, limits, addresses and SQLite."""
