"""Serves a folder on loopback as Moodle serves a File resource, for tests and benchmarks."""

import gzip
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

# Whatever else, .wasm too, is application/octet-stream. A folder has no index page.
_TYPES = {
    ".html": "text/html",
    ".js": "application/x-javascript",
    ".mjs": "text/plain",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_RIGHT_TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm"}


class FileHost:
    """`like_github` gives every file its right type, and sends text as gzip."""

    log = ""

    def __init__(self, folder: Path, *, like_github: bool = False) -> None:
        self.requested: list[str] = []
        self.missing: list[str] = []
        compressed: dict[Path, bytes] = {}
        host, types = self, _TYPES | (_RIGHT_TYPES if like_github else {})

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_HEAD(self) -> bytes:
                name = unquote(urlsplit(self.path).path).lstrip("/")
                path = folder / name
                is_there = ".." not in name and path.is_file()
                (host.requested if is_there else host.missing).append(name)
                content = path.read_bytes() if is_there else b""
                self.send_response(200 if is_there else 404)
                if is_there and like_github and path.suffix in _TYPES:
                    content = compressed.get(path) or gzip.compress(content)
                    compressed[path] = content
                    self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Type", types.get(path.suffix, "application/octet-stream"))
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                return content

            def do_GET(self) -> None:
                self.wfile.write(self.do_HEAD())

            def log_message(self, *_: object) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()
