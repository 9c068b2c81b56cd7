"""Turns away connections from other sites before Streamlit sees them.

Faced with an unknown origin, Streamlit asks an outside service for this machine's public address.
"""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose


class SameOriginOnly:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(raw=scope.get("headers", []))
        origin = headers.get("origin")
        # Another site's page cannot set either header.
        hosts = headers.get("host"), headers.get("x-forwarded-host")
        if origin is None:
            await self.app(scope, receive, send)
        elif (host := origin.partition("://")[2]) in hosts:
            MutableHeaders(scope=scope)["host"] = host
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            message = "Origin and Host differ. A proxy must pass on Host, or X-Forwarded-Host."
            await PlainTextResponse(message, status_code=403)(scope, receive, send)
