"""Puts an exercise together from its drawn data: wording, tables, questions and keys."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from evallab.core.display.notation import Notation
from evallab.worksheets.kinds import KIND_OF_SKILL
from evallab.worksheets.kinds.shared.building import Built, Setting, worded
from evallab.worksheets.model.answer_keys import Hint, Key, NumbersRule, Rule
from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.facts import Facts
from evallab.worksheets.model.links import view_link
from evallab.worksheets.model.questions import Exercise, Question
from evallab.worksheets.model.schema.sheet import ExerciseSpec
from evallab.worksheets.model.tables import data_tables
from evallab.worksheets.variants.question_identity import (
    Givens,
    as_first_worded,
    first_story,
    identity,
    question_ids,
)


def _without_coinciding_mistakes(rule: Rule) -> Rule:
    """A sheet's own numbers may make a mistake give the very answer. Then it is none."""
    if not isinstance(rule, NumbersRule):
        return rule
    mistakes = tuple(
        mistake
        for mistake in rule.mistakes
        if any(value != rule.fields[name].value for name, value in mistake.values.items())
    )
    return replace(rule, mistakes=mistakes)


def _key(built: Built, own_hint: str) -> Key:
    key = built.written_key()
    hints = (Hint("Hint", own_hint), *key.hints) if own_hint else key.hints
    return replace(key, hints=hints, rule=_without_coinciding_mistakes(key.rule))


def data_name(spec: ExerciseSpec, facts: Facts | None) -> str:
    if facts and facts.dataset:
        return f"dataset.{facts.dataset.key}"
    return f"data.{spec.data}" if isinstance(spec.data, str) else f"exercise.{spec.id}"


def compose(
    spec: ExerciseSpec, data: Facts | None, notation: Notation, *, withhold: bool
) -> tuple[Exercise, dict[str, Callable[[], Key]]]:
    """The exercise, and by question id the function that writes each key."""
    try:
        facts = data and data.only(spec.systems)
    except FieldError as error:
        raise FieldError(str(error), "systems") from None
    setting = Setting(facts, notation)
    text = worded(spec.text, setting, "text")
    tables = data_tables(facts, notation) if facts and spec.show else ()
    givens = Givens.of(first_story(spec, setting), tables, facts)
    questions = []
    key_writers: dict[str, Callable[[], Key]] = {}
    for position, (name, question) in enumerate(
        zip(question_ids(spec), spec.questions, strict=True)
    ):
        try:
            built = KIND_OF_SKILL[question.skill].build(question, setting)
            own_text, hint = (
                worded(question.text, setting, "text"),
                worded(question.hint, setting, "hint"),
            )
            first = as_first_worded(name, question, built, setting)
        except FieldError as error:
            raise error.within("question", position) from None
        mark, substance, former = identity(question, *first, givens)
        if built.matrix and not spec.show:
            givens = givens.after(built)
        prompt = own_text or built.prompt
        hints = 0 if withhold else built.hint_count + bool(hint)
        asked = (question.skill, prompt, built.tables, built.input, hints)
        questions.append(Question(name, mark, *asked, substance, former))
        key_writers[name] = partial(_key, built, hint)
    shown = spec.title, text, tables, tuple(questions)
    exercise = Exercise(spec.id, *shown, data=data_name(spec, facts))
    if facts and facts.dataset:
        # The live page shows every metric, and so would give a withheld key away.
        link = "" if withhold else view_link(facts.view(facts.systems[0].name))
        exercise = replace(exercise, credit=facts.dataset.credit, link=link)
    return exercise, key_writers
