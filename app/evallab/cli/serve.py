"""`evallab serve`: runs the app."""

import os
import re
import socket
import threading
import time
import webbrowser
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

import click
import watchfiles

from evallab.api import lecturer_key
from evallab.core import dev_mode, hosting, memory
from evallab.host.bridge.heap import use_one_heap

_LOOPBACK = "127.0.0.1"
_SOURCES = ("evallab", "evalcore", "evallab_data")
_FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


def _check_free(host: str, port: int) -> None:
    # Moving to another port unasked would hide students' saved work: browsers keep it by address.
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except socket.gaierror:
        raise click.ClickException(f"--host {host} is not an address of this computer.") from None
    except OSError as error:
        raise click.ClickException(
            f"Cannot listen on {host}, port {port}: {os.strerror(error.errno or 0).lower()}. "
            "If evallab is already running there, use that one; or choose another --port or --host."
        ) from None


def _key_to_print() -> str:
    """Empty if there is none, or the lecturer has chosen it: a host's log need not show that."""
    try:
        key = lecturer_key.server_key()
    except lecturer_key.NoKeyError as error:
        place = f"The state folder is {hosting.state_path()}."
        click.echo(f"Publishing is off. {error} {place}", err=True)
        return ""
    return "" if key in os.environ.get(lecturer_key.VARIABLE, "") else key


def _announce(host: str, port: int, base_path: str, open_browser: bool) -> None:
    own = "localhost" if host in (*hosting.EVERY_ADDRESS, _LOOPBACK) else host
    while True:
        try:
            socket.create_connection((own, port)).close()
            break
        except OSError:
            time.sleep(0.1)
    url = f"http://{f'[{own}]' if ':' in own else own}:{port}/{base_path}"
    click.echo(f"evallab is running at {url}  (Ctrl+C stops it)")
    if host in hosting.EVERY_ADDRESS:
        for address in hosting.room_addresses(host):
            click.echo(f"Other devices can open http://{address}:{port}/{base_path}")
    # After "#", a browser sends it to no server, so no log or Referer holds it.
    fragment = f"#key={key}" if (key := _key_to_print()) else ""
    if key:
        click.echo(
            f"To publish sheets and tours, use this link. Do not share it: {url}teach{fragment}"
        )
    if open_browser:
        webbrowser.open(url + fragment)


def _run(host: str, port: int, base_path: str) -> None:
    # Imported late, so that --help and a taken port answer at once.
    from evallab.cli import folders
    from evallab.host.server.launch import launch

    folders.read_all()
    with suppress(KeyboardInterrupt):
        launch(host, port, base_path.rstrip("/"))


def _sub_path(_context: click.Context, _option: click.Parameter, text: str) -> str:
    path = text.strip("/")
    if not re.fullmatch(r"[\w~/-]*", path, re.ASCII):
        raise click.BadParameter("use letters, digits, hyphens and slashes, as in /courses/evallab")
    return f"{path}/" if path else ""


@click.command()
@click.option(
    "--port", type=click.IntRange(1, 65535), default=hosting.DEFAULT_PORT, show_default=True
)
@click.option("--host", default=_LOOPBACK, help="0.0.0.0 lets other devices connect.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser window.")
@click.option("--base-path", default="", callback=_sub_path, help="Serve under this sub-path.")
@click.option(
    "--worksheets",
    type=_FOLDER,
    help="Offer this folder's sheets and tours too, and publish into it.",
)
@click.option("--datasets", type=_FOLDER, help="Add this folder's tables to the dataset menus.")
@click.option("--pages", type=_FOLDER, help="Add this folder's Streamlit scripts to the menu.")
@click.option(
    "--state",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    envvar=hosting.STATE_VARIABLE,
    show_envvar=True,
    help="Keep the server's state in this folder. Replicas must share it.",
)
@click.option(
    "--upload-memory",
    type=click.IntRange(min=memory.LEAST_MEGABYTES),
    metavar="MB",
    show_default=f"by the memory that it may use, at most {memory.ENOUGH_MEGABYTES}",
    envvar=memory.VARIABLE,
    show_envvar=True,
    help="The memory for all visitors' uploads together. When it is full, a file is refused.",
)
@click.option("--dev", is_flag=True, help="Show tracebacks, and restart when the source is edited.")
def serve(
    port: int,
    host: str,
    no_browser: bool,
    base_path: str,
    worksheets: Path | None,
    datasets: Path | None,
    pages: Path | None,
    state: Path | None,
    upload_memory: int | None,
    dev: bool,
) -> None:
    """Open the app."""
    if dev and host != _LOOPBACK:
        raise click.UsageError("--dev shows tracebacks to every visitor, so leave out --host.")
    _check_free(host, port)
    settings = {
        hosting.WORKSHEETS_VARIABLE: worksheets,
        hosting.DATASETS_VARIABLE: datasets,
        hosting.PAGES_VARIABLE: pages,
        hosting.STATE_VARIABLE: state,
        memory.VARIABLE: upload_memory,
        dev_mode.VARIABLE: int(dev),
    }
    os.environ |= {name: str(value) for name, value in settings.items() if value is not None}
    use_one_heap()
    address = (host, port, base_path)
    threading.Thread(target=_announce, args=(*address, not no_browser), daemon=True).start()
    if dev:
        watched = [str(each) for each in (*map(files, _SOURCES), pages, datasets) if each]
        watchfiles.run_process(*watched, target=_run, args=address, sigint_timeout=1)
    else:
        _run(*address)
