"""The `evallab` command. Each subcommand is the function of the same name in its own module."""

import gc
import os
from functools import partial
from importlib import import_module

import click

_COMMANDS = {
    "serve": "Open the app.",
    "report": "Evaluate the predictions in a file.",
    "check": "Check a worksheet or a tour.",
    "export": "Write a worksheet as PDF or for Moodle.",
    "site": "Write the course into DIR as a site that needs no server.",
    "mark": "Mark hand-ins and summarise the class's mistakes.",
}
_OWN_OPTIONS = ("--help", "-h", "--version")


def _set_up_for_one_job(ctx: click.Context) -> None:
    # numpy's threads would only spin: the commands multiply no large matrices.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The commands keep most of what they make, so frequent garbage collections find little.
    ctx.call_on_close(partial(gc.set_threshold, *gc.get_threshold()))
    gc.set_threshold(1_000_000)


class _Commands(click.Group):
    """Imports only the subcommand that runs, and runs `serve` when none is named."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        if cmd_name != "serve":
            _set_up_for_one_job(ctx)
        command: click.Command = getattr(import_module(f"evallab.cli.{cmd_name}"), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in _OWN_OPTIONS):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="evallab")
def main() -> None:
    """Learn how classifiers are evaluated. With no command, opens the app."""
