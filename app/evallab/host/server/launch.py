"""Starts the server with the project's Streamlit settings, whatever the working directory."""

import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import streamlit as st

from evallab.host.server.application import SETUP
from evallab.host.server.main import main


def _dotted(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _dotted(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def launch(host: str, port: int, base_path: str) -> None:
    # Beside this file in a wheel, and beside streamlit_app.py in a checkout.
    places = (folder / ".streamlit/config.toml" for folder in Path(__file__).parents)
    settings = tomllib.loads(next(filter(Path.exists, places)).read_text(encoding="utf-8"))
    address = {"server.address": host, "server.port": port, "server.baseUrlPath": base_path}
    st.App(main, **SETUP).run(config=dict(_dotted(settings)) | address)
