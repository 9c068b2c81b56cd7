"""A long draw holds up only those who need one, and what is kept of draws is bounded."""

import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.bystander import LONG_SHEET
from evallab.core.display.notation import TRUTH_ROWS
from evallab.polls.build_question import build_question
from evallab.polls.questions import SheetQuestion
from evallab.worksheets import KIND_OF_SKILL, freeze, freeze_around, load_sheet, open_library
from evallab.worksheets.page.data import sheet_payload
from evallab.worksheets.page.replies import Check, reply
from evallab.worksheets.serving import sheet_library
from evallab.worksheets.variants import worksheet
from evallab.worksheets.variants.practice import practice
from tests.worksheets.samples import every_kind, small_sheet

WAIT_SECONDS = 60


@pytest.fixture(scope="module")
def sheets():
    return {"long": load_sheet(LONG_SHEET, "long.toml"), **open_library().sheets}


@pytest.fixture
def stall(monkeypatch):
    """Makes a function stop at the calls that `stops` picks, until `go_on` is set."""
    stopped, go_on, calls = threading.Event(), threading.Event(), []

    def at(module, name, stops):
        real = getattr(module, name)

        def stalling(*arguments):
            if stops(*arguments):
                calls.append(arguments)
                stopped.set()
                go_on.wait()
            return real(*arguments)

        monkeypatch.setattr(module, name, stalling)

    with ThreadPoolExecutor(8) as pool:
        vars(at).update(stopped=stopped, go_on=go_on, calls=calls, start=pool.submit)
        yield at
        go_on.set()


def test_nobody_else_waits_for_a_long_draw(sheets, stall):
    long, handout = sheets["long"], sheets["handout"]
    stall(worksheet, "choose", lambda block, seed, _: (block.name, seed) == ("exercise.e0", 71))
    waiting = [stall.start(sheet_payload, long, 71, TRUTH_ROWS) for _ in range(3)]
    assert stall.stopped.wait(WAIT_SECONDS)

    def others():
        assert sheet_payload(handout, 72, TRUTH_ROWS)["seed"] == 72
        assert sheet_payload(long, 0, TRUTH_ROWS)["seed"] == 0
        assert practice([long], 5, {}).paper.sheet == "long"
        asked = SheetQuestion(kind="sheet", sheet="long", seed=73, question="e7.recall")
        variant = build_question(asked, sheets).key.variant
        question = variant.paper.questions[1]
        progress = {"fingerprint": question.fingerprint, "answer": variant.keys[question.id].answer}
        progress |= {"checked": True, "hints": 0, "solution_seen": False}
        request = {"sheet": "long", "seed": 73, "questions": {"e7.recall": progress}}
        return reply(Check(**request), sheets)["responses"]["e7.recall"]["feedback"]["verdict"]

    assert stall.start(others).result(WAIT_SECONDS) == "right"
    stall.go_on.set()
    assert [each.result(WAIT_SECONDS)["seed"] for each in waiting] == [71] * 3
    assert len(stall.calls) == 1


def test_nobody_else_waits_while_a_changed_sheet_is_checked(stall, monkeypatch):
    monkeypatch.setattr(sheet_library, "_latest", sheet_library._Latest())
    monkeypatch.setattr(sheet_library, "FRESH_SECONDS", 0)
    before = sheet_library.library()
    stall(sheet_library, "library_without_hidden", lambda *_: True)
    stall.start(sheet_library.library)
    assert stall.stopped.wait(WAIT_SECONDS)
    assert stall.start(sheet_library.library).result(WAIT_SECONDS) is before


def test_a_part_of_a_variant_has_all_the_exercises_on_its_data(monkeypatch):
    monkeypatch.setattr(worksheet, "_LONG_WORK", 0)
    whole = freeze(every_kind(), 4).paper.exercises
    for exercise in whole:
        part = freeze_around(every_kind(), [exercise.questions[0].id], 4)
        assert list(part.paper.exercises) == [one for one in whole if one.data == exercise.data]


def test_the_hints_are_counted_before_they_are_written(sheets):
    for sheet in (every_kind(), *sheets.values()):
        variant = freeze(sheet, 1)
        for question in variant.paper.questions:
            assert question.hints == len(variant.keys[question.id].hints)


def test_a_draw_is_tried_on_the_rule_that_it_is_marked_by(sheets):
    for sheet in (every_kind(), *sheets.values()):
        for source in sheet.sources.values():
            for question in source.block.questions:
                setting = question.setting(source.first.facts)
                tried, flaw = question.rule_and_flaw(setting)
                built = KIND_OF_SKILL[question.spec.skill].build(question.spec, setting)
                rule = built.written_key().rule
                only_in_keys = {"table": None, "further_mistakes": (), "rate_mistakes": {}}
                assert vars(tried) | only_in_keys == vars(rule) | only_in_keys
                assert flaw == built.flaw


@pytest.mark.slow
def test_fewer_variants_are_kept_of_a_long_sheet():
    sheet = small_sheet(*['ask = "recall"'] * 200)
    drawn = [weakref.ref(freeze(sheet, seed)) for seed in range(100, 165)]
    gc.collect()
    assert 10 < sum(each() is not None for each in drawn) <= 15
