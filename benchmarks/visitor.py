"""A visitor without a browser, who speaks Streamlit's websocket protocol."""

import asyncio
import json
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

import requests
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Common_pb2 import FileURLs
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect


class Visitor:
    def __init__(self, url: str) -> None:
        self._url = url
        self._cached: set[str] = set()
        self._link = self._page = self._uploader = ""
        # The id and the fragment of each component seen, by its key.
        self.components: dict[str, tuple[str, str]] = {}
        # What the components were sent in the last run.
        self.messages: list[bytes] = []
        # The HTML of the last run.
        self.html: list[str] = []
        # The parameters that the last receipt answered.
        self._answered: dict[str, str] | None = None

    async def arrive(self, link: str) -> None:
        address = f"{self._url.replace('http', 'ws', 1)}/_stcore/stream"
        self._socket = await connect(
            address, proxy=None, max_size=None, open_timeout=300, ping_interval=None
        )
        await self.open(link)

    async def leave(self) -> None:
        """As a tab that is closed."""
        await self._socket.close(1001)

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

    async def ask(self, key: str, value: Any) -> None:
        """What `host.ask` sends for the component with this key."""
        request = BackMsg()
        component, request.rerun_script.fragment_id = self.components[key]
        request.rerun_script.widget_states.widgets.add(
            id=f"$$STREAMLIT_INTERNAL_KEY_{component}__events",
            json_trigger_value=json.dumps([{"event": "asked", "value": value}]),
        )
        await self._send(request)
        await self.listen()

    async def upload(self, name: str, content: bytes) -> None:
        """Gives the open page's first uploader a file, and waits until the page is done with it."""
        request = BackMsg()
        request.file_urls_request.file_names.append(name)
        await self._socket.send(request.SerializeToString())
        while not (urls := (await self._receive()).file_urls_response.file_urls):
            pass
        await asyncio.to_thread(self._put, urls[0], name, content)
        request = BackMsg()
        state = request.rerun_script.widget_states.widgets.add(id=self._uploader)
        state.file_uploader_state_value.uploaded_file_info.add(
            name=name, size=len(content), file_id=urls[0].file_id, file_urls=urls[0]
        )
        await self._send(request)
        await self.listen()

    def _put(self, urls: FileURLs, name: str, content: bytes) -> None:
        with requests.Session() as http:
            http.trust_env = False
            token = http.get(f"{self._url}/_stcore/health", timeout=300).cookies["_streamlit_xsrf"]
            http.put(
                self._url + urls.upload_url,
                files={"file": (name, content)},
                headers={"X-Xsrftoken": token or ""},
                timeout=300,
            ).raise_for_status()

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
            self.messages, self.html, self._uploader = [], [], ""
        self._page = reply.navigation.page_script_hash or self._page
        if reply.metadata.cacheable:
            self._cached.add(reply.hash)
        element = reply.delta.new_element
        if element.WhichOneof("type") == "exception":
            raise RuntimeError(f"{self._link} failed on the server.")
        self._uploader = self._uploader or element.file_uploader.id
        if element.html.body:
            self.html.append(element.html.body)
        if component := element.bidi_component.id:
            key = component.split("-", 2)[2]
            self.components[key] = component, reply.delta.fragment_id
            self.messages.append(element.bidi_component.bytes)
            if key == "carrier-receipt":
                self._answered = json.loads(element.bidi_component.bytes)["link"]["query"]
        return reply
