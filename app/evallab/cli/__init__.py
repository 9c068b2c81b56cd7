"""The `evallab` command. Each subcommand is the function of the same name in its own module."""

from importlib import import_module

import click

_COMMANDS = ("serve", "report", "check", "export", "site", "mark")
_OWN_OPTIONS = ("--help", "-h", "--version")


class _Commands(click.Group):
    """Imports only the subcommand that runs, and runs `serve` when none is named."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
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
