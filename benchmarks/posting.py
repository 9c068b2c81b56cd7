"""Sends a request to a server on loopback."""

import asyncio
import json


async def post(port: int, name: str, **body: object) -> bytes:
    """On a new connection each time, which costs the server more than a phone's kept one."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    content = json.dumps(body).encode()
    head = (
        f"POST /lab/api/{name} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n"
        f"Content-Length: {len(content)}\r\nConnection: close\r\n\r\n"
    )
    writer.write(head.encode() + content)
    status, _, reply = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    if not status.startswith(b"HTTP/1.1 20"):
        raise RuntimeError(f"Refused: {reply!r}")
    return reply
