"""A visitor without a browser, who speaks Streamlit's websocket protocol."""

import asyncio
import json
import secrets
import time
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect
from websockets.typing import Subprotocol


class Visitor:
    def __init__(self, url: str) -> None:
        self._url = url
        self._cached: set[str] = set()
        self._link = self._page = ""
        self._token = secrets.token_hex(16)
        # What the components were sent in the last run.
        self.messages: list[bytes] = []
        # The HTML of the last run.
        self.html: list[str] = []
        # The parameters that the last receipt answered.
        self._answered: dict[str, str] | None = None

    async def arrive(self, link: str) -> None:
        address = f"{self._url.replace('http', 'ws', 1)}/_stcore/stream"
        protocols = [Subprotocol(each) for each in ("streamlit", "none", f"evallab.{self._token}")]
        self._cached.clear()
        self._socket = await connect(
            address,
            subprotocols=protocols,
            proxy=None,
            max_size=None,
            open_timeout=300,
            ping_interval=None,
        )
        await self.open(link)

    async def leave(self) -> None:
        """As a tab that is closed."""
        await self._socket.close(1001)

    def break_off(self) -> None:
        """As a tab that loses its network. It may `arrive` again."""
        self._socket.transport.abort()

    async def linger(self, seconds: float) -> None:
        """Reads the page for so long, unless the connection is lost."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._socket.wait_closed(), seconds)

    async def open(self, link: str) -> None:
        await self.say(link)
        await self.listen()

    async def say(self, link: str) -> None:
        """Asks for a link without waiting for the reply, as our own pages never do."""
        self._link, self._page = link, ""
        await self._send(BackMsg())

    @property
    def is_answered(self) -> bool:
        return self._answered == dict(parse_qsl(self._link.partition("?")[2]))

    async def upload(self, name: str, content: bytes) -> str:
        """Brings a file to Your data, and waits for the page. Returns the refusal, or ""."""
        reply = await self._post("uploads/your-data", content)
        if "error" not in reply:
            change = {"number": time.time_ns(), "change": {"control": "file", "value": name}}
            reply = await self._post("api/your-data/change", json.dumps(change).encode())
        while reply.get("work"):
            reply = await self._post("api/your-data/progress", b"{}")
        await self.open("your-data")
        shown = (json.loads(message).get("data", {}) for message in self.messages)
        return str(reply.get("error") or "".join(data.get("refusal", "") for data in shown))

    async def _post(self, path: str, body: bytes) -> Any:
        server = urlsplit(self._url)
        reader, writer = await asyncio.open_connection(server.hostname, server.port)
        head = (
            f"POST {server.path}/lab/{path} HTTP/1.0\r\nX-Evallab-Token: {self._token}\r\n"
            f"Content-Length: {len(body)}\r\n\r\n"
        )
        writer.write(head.encode())
        # In parts, or a hall of visitors would each copy the whole file.
        for start in range(0, len(body), 2**16):
            writer.write(body[start : start + 2**16])
            await writer.drain()
            await asyncio.sleep(0)
        reply = (await reader.read()).partition(b"\r\n\r\n")[2]
        writer.close()
        if not reply:
            raise ConnectionError("The server did not answer.")
        return json.loads(reply)

    async def _send(self, request: BackMsg) -> None:
        state = request.rerun_script
        state.page_name, _, state.query_string = self._link.partition("?")
        state.page_script_hash = self._page
        state.cached_message_hashes.extend(self._cached)
        await self._socket.send(request.SerializeToString())

    async def listen(self) -> None:
        """Until a run has reached its end."""
        while True:
            reply = await self._receive()
            has_ended = reply.WhichOneof("type") == "script_finished"
            if has_ended and reply.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                return

    async def _receive(self) -> ForwardMsg:
        reply: ForwardMsg = ForwardMsg.FromString(await self._socket.recv(decode=False))
        if reply.WhichOneof("type") == "new_session":
            self.messages, self.html = [], []
        self._page = reply.navigation.page_script_hash or self._page
        if reply.metadata.cacheable:
            self._cached.add(reply.hash)
        element = reply.delta.new_element
        if element.WhichOneof("type") == "exception":
            raise RuntimeError(f"{self._link} failed on the server.")
        if element.html.body:
            self.html.append(element.html.body)
        if component := element.bidi_component.id:
            key = component.split("-", 2)[2]
            self.messages.append(element.bidi_component.bytes)
            if key == "carrier-receipt":
                self._answered = json.loads(element.bidi_component.bytes)["link"]["query"]
        return reply
