"""Prints a class's answers to every sheet and lesson, and the marks that a release gave them.

Run it with that release's code, in a folder that holds it:

    git archive 0d2c0cb | tar -x -C old && cd old
    PYTHONPATH=app:.:datasets python ../tests/worksheets/bundled/make_stored_work.py
"""

import json
from pathlib import Path

from evallab.worksheets import ChoiceInput, freeze, load_sheet, mark

SEEDS = (0, 4711)


def answers_to(question, key):
    """The right answer, then each option or the first known mistake."""
    if isinstance(question.input, ChoiceInput):
        singles = ([str(position)] for position in range(len(question.input.options)))
        return [key.answer, *(single for single in singles if single != key.answer)]
    if question.skill == "open":
        return ["Some thoughts."]
    mistakes = getattr(key.rule, "mistakes", ())[:1]
    typed = ({name: str(value) for name, value in one.values.items()} for one in mistakes)
    return [key.answer, *(fields.get("", fields) for fields in typed)]


def work_on(variant):
    """By question: its two digests, then each answer with its verdict and its mistakes."""
    for question in variant.paper.questions:
        tries = []
        for answer in answers_to(question, variant.keys[question.id]):
            said = mark(variant, {question.id: answer})[question.id]
            tries.append([answer, said.verdict, *(mistake.key for mistake in said.mistakes)])
        yield question.id, [question.fingerprint, question.substance, *tries]


def lines():
    sheets = [(path, SEEDS) for path in sorted(Path("datasets").glob("*/worksheets/*.toml"))]
    lessons = [(path, (0,)) for path in sorted(Path("app").rglob("lessons/*.toml"))]
    for path, seeds in (*sheets, *lessons):
        sheet = load_sheet(path.read_bytes(), path.name)
        for seed in seeds:
            for name, saved in work_on(freeze(sheet, seed)):
                yield json.dumps([path.parent.name, sheet.name, seed, name, *saved])


if __name__ == "__main__":
    print("\n".join(lines()))
