"""A stretch of network between a browser and the server, which can be slow or go silent."""

import socket
import threading
import time
from contextlib import suppress


class Network:
    """Relays loopback connections to `port`. When silent, it drops bytes and closes nothing."""

    def __init__(self, port):
        self._target = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._sockets, self._lost, self._websockets = [], set(), set()
        self._silent, self._delay = False, 0.0
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for each in [self._listener, *self._sockets]:
            _hang_up(each)
            each.close()

    def slow_down(self, seconds=0.3):
        """Hold back whatever passes, each way. Call it once the page has loaded, to save time."""
        self._delay = seconds

    def go_deaf(self):
        """What is open now still reaches the server, but its answers are lost."""
        self._lost.update(self._sockets[1::2])

    def go_silent(self):
        self._silent = True
        self._lost.update(self._sockets)

    def come_back(self):
        """Requests work again. The old WebSockets stay dead, and nobody is told."""
        self._silent = False
        for each in self._lost - self._websockets:
            _hang_up(each)

    def _accept(self):
        with suppress(OSError):
            while True:
                self._connect(self._listener.accept()[0])

    def _connect(self, near):
        try:
            if self._silent:
                raise ConnectionRefusedError
            far = socket.create_connection(self._target)
        except OSError:
            near.close()
            return
        self._sockets += [near, far]
        for ends in ((near, far), (far, near)):
            ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                time.sleep(self._delay)
                if source not in self._lost:
                    if data.startswith(b"HTTP/1.1 101"):
                        self._websockets |= {source, target}
                    target.sendall(data)
        if source not in self._lost:
            with suppress(OSError):
                target.shutdown(socket.SHUT_RDWR)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
