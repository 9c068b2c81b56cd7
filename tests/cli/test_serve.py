import socket
import sys
import urllib.error
import urllib.request
from pathlib import Path

import pytest
from click.testing import CliRunner
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from evallab.cli import main
from tests.browser.harness import DIRECT, Server, Service, free_port

SCRIPT = Path(__file__).parents[2] / "app/streamlit_app.py"


def test_a_taken_port_is_named_with_the_way_out():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(main, ["--port", str(port)])
    assert result.exit_code == 1
    assert f"port {port}: address already in use" in result.stderr
    assert "--port" in result.stderr


def test_it_listens_on_loopback_only_and_refuses_other_sites():
    with Server() as server:
        # Also loopback, but reached only by a server that listens on every address.
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.2", server.port))
        stream = f"ws://127.0.0.1:{server.port}/_stcore/stream"
        with connect(stream, origin=server.url, proxy=None) as own:
            assert own.response.status_code == 101
        with pytest.raises(InvalidStatus), connect(stream, origin="http://localhost:1", proxy=None):
            pass
        with pytest.raises(urllib.error.HTTPError, match="400"):
            DIRECT.open(f"{server.url}/lab/api/share", b'{"link": "http://["}')


def test_the_settings_beside_the_script_are_the_projects():
    beside, top = (folder / ".streamlit/config.toml" for folder in SCRIPT.parents[:2])
    assert beside.read_text() == top.read_text()


def streamlit_run(*options, before=()):
    """In an empty folder."""
    port = free_port()
    command = [sys.executable, "-m", "streamlit", "run", SCRIPT, "--server.port", port]
    return Service([*before, *command, *options], port)


def settings_sent_to_a_browser(server):
    with connect(f"ws://127.0.0.1:{server.port}/_stcore/stream", proxy=None) as stream:
        stream.send(BackMsg(rerun_script={}).SerializeToString())
        messages = map(ForwardMsg.FromString, stream)
        return next(each.new_session for each in messages if each.HasField("new_session"))


def test_streamlit_run_has_the_same_defaults_from_any_folder():
    with streamlit_run() as server:
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.2", server.port))
        sent = settings_sent_to_a_browser(server)
        assert not sent.config.gather_usage_stats
        assert sent.custom_theme.light.primary_color == "#1d4f91"


@pytest.mark.parametrize(
    ("options", "before"),
    [(["--server.address=127.0.0.2"], []), ([], ["env", "STREAMLIT_SERVER_ADDRESS=127.0.0.2"])],
    ids=["flag", "environment"],
)
def test_streamlit_run_listens_where_it_is_told(options, before):
    server = streamlit_run(*options, before=before)
    server.url = f"http://127.0.0.2:{server.port}"
    with server, pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", server.port))
