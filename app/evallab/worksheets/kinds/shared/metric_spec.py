"""The keys of a question for one metric or count."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.schema.parts import Number, one_of
from evallab.worksheets.model.schema.question import MATRIX_FIELDS, OneMatrixSpec

_BASELINES = ("majority", "uniform", "proportional")

METRIC_FIELDS = (*MATRIX_FIELDS, "beta", "baseline")


class MetricSpec(OneMatrixSpec):
    beta: Annotated[Number, Field(gt=0, le=100)] | None = None
    baseline: Annotated[str, one_of("baseline", _BASELINES)] | None = None

    @model_validator(mode="after")
    def _beta_with_f_beta(self) -> Self:
        if (self.skill == "f_beta") != (self.beta is not None):
            raise FieldError('ask = "f_beta" needs a beta. No other question can have one.', "beta")
        return self


class NoBaselineSpec(MetricSpec):
    @model_validator(mode="after")
    def _no_baseline(self) -> Self:
        if self.baseline:
            raise FieldError("For a baseline, ask for a metric such as accuracy.", "baseline")
        return self
