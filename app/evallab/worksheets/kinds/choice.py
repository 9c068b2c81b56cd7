"""Choose among options that the lecturer wrote."""

from typing import Self

from pydantic import Field, StrictBool, model_validator

from evallab.worksheets.kinds.shared.building import Built, Setting, choice_key, worded
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.model.answer_keys import ChoiceRule
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.questions import ChoiceInput
from evallab.worksheets.model.schema.parts import TomlTable
from evallab.worksheets.model.schema.question import QuestionSpec, Written


class Option(TomlTable):
    text: Written
    why: Written
    right: StrictBool = False


class ChoiceSpec(QuestionSpec):
    text: Written
    options: tuple[Option, ...] = Field(alias="option", min_length=2, max_length=12)
    multiple: StrictBool = False
    # False where the text itself says that several options may be right.
    advice: StrictBool = True

    @model_validator(mode="after")
    def _has_answer(self) -> Self:
        right = sum(option.right for option in self.options)
        if not right:
            raise FieldError(
                "No option has right = true.", "option", in_form="Mark the correct option."
            )
        if right > 1 and not self.multiple:
            raise FieldError(
                f"{right} options are correct, so write multiple = true.",
                "multiple",
                in_form=f"{right} options are correct. Keep one, or let students choose several.",
            )
        return self


def build_choice(spec: ChoiceSpec, setting: Setting) -> Built:
    numbered = list(enumerate(spec.options))
    options = tuple(worded(option.text, setting, "option", i, "text") for i, option in numbered)
    reasons = tuple(worded(option.why, setting, "option", i, "why") for i, option in numbered)
    rule = ChoiceRule(tuple(i for i, option in numbered if option.right), reasons)
    solution = [
        f"{'Correct' if o.right else 'Wrong'}: “{options[i]}” {reasons[i]}" for i, o in numbered
    ]
    advice = "Choose all that apply." if spec.multiple and spec.advice else ""
    return Built(
        spec.text, ChoiceInput(options, spec.multiple, advice), choice_key(options, rule, solution)
    )


KINDS = [
    QuestionKind(
        skill="choice",
        name="Choice questions",
        spec=ChoiceSpec,
        build=build_choice,
        id_fields=(),
        outside_fingerprint=("options", "advice"),
        is_computed=False,
    )
]
