"""A real nginx on loopback, before servers that a test has started."""

import socket
import subprocess
from pathlib import Path
from typing import Self

from tests.api.jobs import eventually
from tests.browser.harness import Service, free_port

# What any proxy must pass on, for a `location`.
PASS_ON = """
proxy_http_version 1.1;
proxy_set_header Host $http_host;
proxy_set_header Upgrade $http_upgrade;
proxy_set_header Connection $http_connection;
"""
_SURROUNDINGS = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    log_format route "$uri $upstream_addr";
    access_log access.log route;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include evallab.conf;
    server { listen 80 default_server; return 404; }
}
"""


class Nginx:
    """Runs `config` beside a default site, with a free port in place of `listen 80`."""

    def __init__(self, folder: Path, config: str, *servers: Service, path: str = "") -> None:
        self.folder, self.servers, self.port = folder, servers, free_port()
        self.url = f"http://127.0.0.1:{self.port}{path}"
        for name, text in (("evallab.conf", config), ("nginx.conf", _SURROUNDINGS)):
            assert "listen 80" in text
            (folder / name).write_text(text.replace("listen 80", f"listen 127.0.0.1:{self.port}"))

    @property
    def log(self) -> str:
        return "".join(server.log for server in self.servers)

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return not probe.connect_ex(("127.0.0.1", self.port))

    def __enter__(self) -> Self:
        command = ["nginx", "-p", str(self.folder), "-c", "nginx.conf", "-e", "error.log"]
        self._process = subprocess.Popen(command)
        eventually(self._is_listening)
        return self

    def __exit__(self, *_: object) -> None:
        self._process.terminate()
        self._process.wait()
