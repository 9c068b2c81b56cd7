"""Guided tours: a TOML list of links, each with a question for the room."""

import tomllib
from collections.abc import Collection, Mapping
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self
from urllib.parse import parse_qsl, urlencode, urlsplit

import tomlkit
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from evallab.polls.questions import MOST_OPTIONS, Name
from evallab.worksheets import TOO_DEEP, parse_toml, plain_problem, syntax_fault, unknown

_MOST_BYTES = 100_000
# What the running tour itself puts in a link.
_OWN_PARAMETERS = ("tour", "step", "present")
_HEAD = """\
# A guided tour. A step is a link to a view, pasted from the address bar, and a question.
# Publish it on Teach, or save it as DIR/tours/NAME.toml for a server that was started with
# evallab serve --host 0.0.0.0 --worksheets DIR
"""


class TourError(ValueError):
    """A tour's file cannot be used."""


class Step(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    # None for a step that is text alone.
    link: str | None = None
    caption: Annotated[str, Field(max_length=300)]
    # The labels of what the clicker presses, one at a time, before it reveals and goes on.
    press: Annotated[tuple[Name, ...], Field(max_length=12)] = ()
    # For "Ask the room": what to ask for, or the options and the right one's number.
    ask: Annotated[str, Field(max_length=200)] = ""
    options: Annotated[tuple[Name, ...], Field(max_length=MOST_OPTIONS)] = ()
    right: Annotated[int, Field(ge=1)] | None = None

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        if len(self.options) == 1:
            raise ValueError("give at least two options")
        if self.options and self.ask:
            raise ValueError("give either ask or options")
        if (self.right or 0) > len(self.options):
            raise ValueError("right must be the number of one of the options, from 1")
        return self

    @field_validator("link")
    @classmethod
    def _within_the_app(cls, link: str | None) -> str | None:
        """Keeps only the page and its parameters, so a link can be pasted from any server."""
        if link is None:
            return None
        parts = urlsplit(link.strip())
        query = [pair for pair in parse_qsl(parts.query) if pair[0] not in _OWN_PARAMETERS]
        return f"{parts.path.rpartition('/')[2]}?{urlencode(query, safe=',')}"

    @property
    def route(self) -> str:
        return (self.link or "").partition("?")[0]


class Tour(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    # The two mean the same. Stored tours have either.
    format: Literal[1, 2]
    title: Annotated[str, Field(max_length=200)]
    summary: Annotated[str, Field(max_length=500)] = ""
    steps: Annotated[tuple[Step, ...], Field(alias="step", min_length=1, max_length=100)]


def _checked(table: Mapping[str, Any], routes: Collection[str]) -> Tour:
    if type(table.get("format")) is int and table["format"] not in (1, 2):
        raise TourError("format: This release of evallab reads only format = 1 and format = 2.")
    try:
        tour = Tour.model_validate(table)
    except ValidationError as error:
        problem = plain_problem(error.errors()[0])
        place = " ".join(str(part + 1) if isinstance(part, int) else part for part in problem.place)
        raise TourError(f"{place}: {problem}") from None
    for number, step in enumerate(tour.steps, start=1):
        if step.route not in routes:
            raise TourError(f"step {number} link: {unknown('page', step.route, routes)}")
        if step.link is None and not step.caption.strip():
            raise TourError(f"step {number}: A step without a link needs some text.")
    return tour


def load_tour(content: bytes, routes: Collection[str]) -> Tour:
    if len(content) > _MOST_BYTES:
        raise TourError("The file is larger than the 100 kB that a tour may have.")
    try:
        text = content.decode("utf-8-sig")
        table = parse_toml(text, float)
    except tomllib.TOMLDecodeError as error:
        line, message = syntax_fault(error, text)
        raise TourError(f"line {line}: {message}") from None
    except UnicodeDecodeError as error:
        raise TourError(f"This is not TOML saved as UTF-8: {error}.") from None
    except ValueError:
        raise TourError(TOO_DEEP) from None
    return _checked(table, routes)


def read_tour(path: Path, routes: Collection[str]) -> Tour:
    with path.open("rb") as file:
        return load_tour(file.read(_MOST_BYTES + 1), routes)


def tour_from(table: Mapping[str, Any], routes: Collection[str]) -> Tour:
    return _checked({**table, "format": 1}, routes)


def tour_table(tour: Tour) -> dict[str, Any]:
    return tour.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def tour_file(tour: Tour) -> bytes:
    return (_HEAD + tomlkit.dumps(tour_table(tour))).encode()


class Tours(NamedTuple):
    by_name: Mapping[str, Tour]
    # One for each file that was left out.
    problems: tuple[str, ...]


def open_tours(folder: Path | None, routes: Collection[str]) -> Tours:
    """The bundled tours, and those in the `tours` folder within a lecturer's worksheet folder."""
    tours, problems = {}, []
    for home in filter(None, (Path(str(files("evallab_data"))), folder)):
        for path in sorted(home.glob("tours/[!.]*.toml")):
            try:
                if not path.resolve().is_relative_to(home.resolve()):
                    raise TourError("This is not a file within the folder, so it is not read.")
                tours[path.stem] = read_tour(path, routes)
            except (TourError, OSError) as error:
                problems.append(f"{path}: {error}")
    return Tours(tours, tuple(problems))
