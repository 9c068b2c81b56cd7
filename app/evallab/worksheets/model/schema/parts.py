"""The small values that the rest of the format is built from, each with its limit."""

from collections.abc import Callable, Collection, Mapping
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    StrictInt,
    StringConstraints,
    model_validator,
)

from evallab.worksheets.model.errors import FieldError, ShapeError, unknown
from evallab.worksheets.model.rewordings import with_same_numbers

MAX_COUNT = 10**9
MAX_ITEMS = 200
MAX_CLASSES = 8
MAX_SYSTEMS = 12
_MOST_PLACES = 9


class TomlTable(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _suggest_keys(cls, table: Any) -> Any:
        valid = [field.alias or name for name, field in cls.model_fields.items()]
        for key in table if isinstance(table, dict) else ():
            if key not in valid:
                raise FieldError(unknown("key", key, valid), key)
        return table


def one_of(what: str, valid: Collection[str]) -> AfterValidator:
    def check(word: str) -> str:
        if word not in valid:
            raise ValueError(unknown(what, word, valid))
        return word

    return AfterValidator(check)


def chosen_by(
    key: str, models: Mapping[str, type[TomlTable]], example: str
) -> Callable[[Any], TomlTable]:
    """Reads a table as the model that its value for `key` names."""

    def read(table: Any) -> TomlTable:
        if not isinstance(table, dict):
            raise ShapeError("This must be a table.")
        if key not in table:
            raise FieldError(f'This is missing. Example: {key} = "{example}".', key)
        if not isinstance(table[key], str) or table[key] not in models:
            raise FieldError(unknown(key, table[key], models), key)
        return models[table[key]].model_validate(table)

    return read


def _number(value: Any) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise ShapeError("This must be a number, without quotes.")
    number = Decimal(value)
    places = number.as_tuple().exponent
    if isinstance(places, str) or abs(places) > _MOST_PLACES or abs(number) > MAX_COUNT:
        raise ValueError(f"Use a number up to {MAX_COUNT:,} with at most {_MOST_PLACES} decimals.")
    return number


def _label(value: Any) -> Any:
    return str(value) if type(value) is int and abs(value) <= MAX_COUNT else value


Number = Annotated[Decimal, PlainValidator(_number)]
Count = Annotated[StrictInt, Field(ge=0, le=MAX_COUNT)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=5000)]
# From each reworded text to its first wording.
Reworded = Annotated[dict[Text, Text], Field(max_length=50), AfterValidator(with_same_numbers)]
Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
Label = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=60),
    BeforeValidator(_label),
]


class Range(TomlTable):
    """A count that "New numbers" draws afresh; `value` is the sheet's own."""

    value: Count | None = None
    low: Count = Field(alias="from")
    high: Count = Field(alias="to")
    step: Annotated[Count, Field(ge=1)] = 1

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if self.low > self.high:
            raise FieldError(
                f"A range must go up, but this one goes from {self.low} to {self.high}.", "to"
            )
        return self


def _amount(value: Any) -> int | Range:
    if isinstance(value, dict):
        return Range.model_validate(value)
    if type(value) is not int or not 0 <= value <= MAX_COUNT:
        wanted = f"This must be a whole number from 0 to {MAX_COUNT:,}"
        or_range = "or a range such as { from = 5, to = 20 }"
        raise FieldError(f"{wanted}, {or_range}.", in_form=f"{wanted}.")
    return value


Amount = Annotated[int | Range, PlainValidator(_amount)]
