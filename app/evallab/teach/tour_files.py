"""Writes the tour that the browser has built as a file, in a worker."""

from collections.abc import Collection

from pydantic import JsonValue, TypeAdapter, ValidationError

from evallab.api.encoding import Payload
from evallab.api.request import RefusedError
from evallab.tours.tour_file import TourError, tour_file, tour_from


def tour_text(as_json: str, routes: Collection[str]) -> Payload:
    try:
        table = TypeAdapter(dict[str, JsonValue]).validate_json(as_json)
        return {"text": tour_file(tour_from(table, routes)).decode()}
    except ValidationError:
        raise RefusedError("This tour cannot be read.", 400) from None
    except TourError as error:
        raise RefusedError(str(error)) from None
