"""A relay on loopback, which shows what one client sends and can cut its line at a chosen word."""

import asyncio
from contextlib import asynccontextmanager, suppress


class Relay:
    def __init__(self, target_port):
        self.port, self._target_port = 0, target_port
        self.sent = bytearray()
        self.cut_before = self.cut_after = None  # once: the server never hears it, or its answer is lost
        self.refusing = False
        self._lines = set()

    def cut(self):
        while self._lines:
            self._lines.pop().transport.abort()

    @asynccontextmanager
    async def serving(self):
        async with await asyncio.start_server(self._serve, "127.0.0.1", 0) as server:
            self.port = server.sockets[0].getsockname()[1]
            try:
                yield self
            finally:
                self.cut()

    async def _serve(self, from_client, to_client):
        if self.refusing:
            to_client.transport.abort()
            return
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target_port)
        self._lines |= {to_client, to_server}
        losing_answer = False

        def passes_up(data):
            nonlocal losing_answer
            self.sent += data
            if self.cut_after and self.cut_after in data:
                self.cut_after, losing_answer = None, True
            if self.cut_before and self.cut_before in data:
                self.cut_before = None
                return False
            return True

        async def pump(reader, writer, passes):
            with suppress(ConnectionError):
                while (data := await reader.read(1 << 16)) and passes(data):
                    writer.write(data)
            to_client.close()
            to_server.close()

        await asyncio.gather(
            pump(from_client, to_server, passes_up), pump(from_server, to_client, lambda _: not losing_answer)
        )
