import subprocess
import sys

import click
from click.testing import CliRunner

from evallab.cli import main


def test_the_help_lists_each_command_with_the_start_of_its_own_help():
    listed = CliRunner().invoke(main, ["--help"]).stdout.partition("Commands:\n")[2]
    summaries = dict(line.split(maxsplit=1) for line in listed.splitlines())
    assert list(summaries) == ["serve", "report", "check", "export", "site", "mark"]
    with click.Context(main) as context:
        for name, summary in summaries.items():
            assert main.get_command(context, name).help.startswith(summary.rstrip("."))


def test_the_help_imports_no_large_library():
    command = [sys.executable, "-X", "importtime", "-m", "evallab", "--help"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    names = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "click" in names
    assert not names & {"numpy", "pydantic", "streamlit"}
