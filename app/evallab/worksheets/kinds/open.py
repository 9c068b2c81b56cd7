"""Answer in one's own words, then compare with a model answer."""

from evallab.worksheets.kinds.shared.building import Built, Setting, worded
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.model.answer_keys import Key, OpenRule
from evallab.worksheets.model.questions import TextInput
from evallab.worksheets.model.schema.question import QuestionSpec, Written


class OpenSpec(QuestionSpec):
    text: Written
    answer: Written


def build_open(spec: OpenSpec, setting: Setting) -> Built:
    answer = worded(spec.answer, setting, "answer")
    return Built(spec.text, TextInput(), Key(OpenRule(), answer, answer, (), (answer,)))


KINDS = [
    QuestionKind(
        skill="open",
        name="Open questions",
        spec=OpenSpec,
        build=build_open,
        id_fields=(),
        outside_fingerprint=("answer",),
        is_computed=False,
    )
]
