import json
from dataclasses import replace
from functools import partial
from itertools import permutations

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from evalcore import Bootstrap, ConfusionMatrix
from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.dataset import Dataset, LabellingSystem, ScoredSystem
from evallab.core.data.reference import noun_rule
from evallab.pages.baselines import significance
from evallab.pages.baselines.bounds import chance_of_matching, lowest_resampled
from evallab.pages.baselines.comparison import Classifier, Comparison
from evallab.pages.baselines.significance import Outcome, verdict
from tests.pages.opening import Opened
from tests.your_data.uploading import Tab

POEMS = bundled_datasets()["poems"]
LUCK = "ahead, but it could be luck"


def board(page, nth=0):
    return page.html.select(".scoreboard")[nth]


def column(page, key, nth=0):
    return [cell.get_text() for cell in board(page, nth).select(f'[data-metric="{key}"]')]


def winners(page, nth=0):
    rows = board(page, nth).select("tbody tr")
    return [i for i, row in enumerate(rows) if row.find(string="beats guessing")]


def row_keys(page, selector):
    return [json.loads(each["data-option"])["key"] for each in board(page).select(selector)]


def outcomes(page):
    return [each.get_text() for each in board(page).select(".outcome")]


def cells(page):
    return page.texts('[aria-label="Confusion matrix"] td')


def said(page):
    return page.texts(".summary")[0]


def labelled(gold, *outputs, query=""):
    systems = [LabellingSystem(f"S{i}", np.array(each, np.int8)) for i, each in enumerate(outputs)]
    dataset = replace(POEMS, key="yours", gold=np.array(gold, np.int8), labelling=tuple(systems))
    return Tab(f"baselines?data=yours&{query}", dataset)


def test_guessers_on_the_handout_by_hand():
    page = Opened("baselines?data=handout&row=3")
    assert column(page, "accuracy") == ["0.800", "0.500", "0.680", "0.200", "0.840"]
    assert column(page, "precision") == ["undefined", "0.200", "0.200", "0.200", "0.700"]
    assert column(page, "recall") == ["0.000", "0.500", "0.200", "1.000", "0.350"]
    assert cells(page) == ["64", "16", "16", "4"]
    assert page.texts(".working") == ["Accuracy = (64 + 4)/100 = 0.680"]
    assert row_keys(page, "[checked]") == ["3"]
    assert outcomes(page) == [LUCK]
    assert said(page).endswith("reaches 0.800. The system is ahead of it, but that could be luck.")
    bars = [each["style"] for each in board(page).select(".gauge i")]
    assert bars == [f"width: {share}.000%" for share in (80, 50, 68, 20, 84)]
    assert {each["style"] for each in board(page).select(".gauge b")} == {"left: 80.000%"}
    sizes = [each["style"] for each in page.html.select(".class-sizes span")]
    assert sizes == ["flex-grow: 80", "flex-grow: 20"]

    assert page.choose("Metric", "recall").query["metric"] == "recall"
    assert winners(page) == []
    assert said(page).endswith("reaches 1.000. No system can beat that.")
    assert "No system can beat guessing on recall alone" in page.html.get_text()
    assert "more items" not in page.html.get_text()


def test_the_other_class_as_positive_and_the_other_notation():
    page = Opened("baselines?data=handout&row=4&notation=system-rows")
    assert cells(page) == ["7", "3", "13", "77"]
    assert page.texts('[aria-label="Confusion matrix"] tbody th') == ["positive", "negative"]
    page.choose("Positive class", "negative")
    assert column(page, "precision")[4] == f"{77 / 90:.3f}"
    assert "row" not in page.query


def test_poems_against_scikit_learn():
    def expected(score, gold=POEMS.gold, fold=lambda labels: labels, **options):
        outputs = (system.predicted for system in POEMS.labelling)
        return [f"{score(fold(gold), fold(output), **options):.3f}" for output in outputs]

    page = Opened("baselines")
    assert column(page, "accuracy") == [
        "0.659",
        "0.333",
        "0.493",
        *expected(metrics.accuracy_score),
    ]
    assert column(page, "macro_f1") == [
        *("0.265", "0.298", "0.333"),
        *expected(metrics.f1_score, average="macro"),
    ]
    balanced = expected(metrics.balanced_accuracy_score)
    assert column(page, "balanced_accuracy") == ["0.333"] * 3 + balanced
    assert column(page, "kappa") == ["0.000"] * 3 + expected(metrics.cohen_kappa_score)
    # As the first prompt says.
    assert winners(page) == [4, 5]
    assert said(page).endswith("0.659. Of the 3 systems, 2 beat it.")
    page.follow({"metric": "macro_f1", "row": "2"})
    assert said(page).endswith("0.333. Of the 3 systems, 3 beat it.")
    assert page.texts(".right") == ["64.3", "231", "55.3"]

    page.choose("Positive class", "negative")
    for key in ("accuracy", "precision", "recall", "f1"):
        score = getattr(metrics, f"{key}_score")
        assert column(page, key)[4:] == expected(score, fold=lambda labels: labels == 0)
    assert column(page.choose("Positive class", "None: all classes"), "macro_f1")[0] == "0.265"


def test_both_fraud_systems_lose_to_the_majority_on_accuracy():
    page = Opened("baselines?data=fraud")
    majority, _, _, _, *systems = map(float, column(page, "accuracy"))
    assert len(systems) == 2
    assert max(systems) < majority
    assert said(page).endswith("Of the 2 systems, none beats it.")


def test_a_score_for_one_of_many_classes_competes_only_on_that_class():
    gold = np.array([0, 0, 0, 1, 1, 2], dtype=np.int8)
    scores = np.array([0.9, 0.5, 0.8, 0.1, 0.7, 0.6])
    system = ScoredSystem("<b>low</b>", "b", gold == 1, scores, lower_is_positive=True)
    dataset = Dataset("yours", "", "", "", ("a", "b", "c"), gold, (system,))
    page = Tab("baselines?data=yours&row=4", dataset)
    assert column(page, "recall")[4] == f"{metrics.recall_score(gold == 1, scores <= 0.5):.3f}"
    assert cells(page) == ["3", "1", "1", "1"]
    assert page.texts(".scoreboard label")[4] == "<b>low</b> predicts “b” if score ≤ 0.5"
    for other, guessers in {"None: all classes": 3, "a": 4, "c": 4}.items():
        assert len(column(page.choose("Positive class", other), "accuracy")) == guessers
        assert said(page).endswith(
            "No system in this data makes predictions for this choice of class."
        )


def test_a_tie_does_not_beat_guessing_and_guessers_know_only_gold_classes():
    page = labelled([0, 0, 0, 1], [0, 0, 0, 2])
    assert column(page, "accuracy") == ["0.750", "0.500", "0.625", "0.750"]
    assert winners(page) == []
    assert said(page).endswith("The system does not beat it.")
    assert page.options("Positive class") == ["None: all classes", "negative", "neutral"]


def test_a_lead_that_three_places_hide_is_spelt_out():
    gold = np.arange(1_000_000) < 1000
    page = labelled(gold, np.arange(1_000_000) < 1)
    assert column(page, "accuracy")[::3] == ["0.999", "0.999"]
    assert said(page).endswith("because of rounding: 0.999001 against 0.999000.")


def test_a_value_without_a_bar_is_explained():
    page = labelled([0, 0, 1, 1], [1, 1, 0, 0], query="metric=kappa")
    assert column(page, "kappa")[3] == "-1.000"
    assert board(page).select(".gauge i") == []
    assert said(page).endswith("“S0” is below 0, so it has no bar.")
    page = labelled([0, 0, 1], [0, 0, 0], query="positive=neutral&metric=precision")
    assert said(page).endswith("0.333. “S0” cannot be compared, because its value is undefined.")


def test_one_item_of_one_class():
    page = labelled([0], [0], query="metric=kappa")
    assert said(page) == "Cohen's kappa is undefined for every guesser."
    assert column(page, "accuracy") == ["1.000"] * 4


def test_a_rare_expected_count_does_not_read_as_zero():
    page = Opened("baselines?data=simulated&size=1000&prevalence=0.001&row=3")
    # 999²/1000, 999/1000 twice, and 1/1000.
    assert cells(page) == ["998.0", "1.0", "1.0", "0.001"]
    assert page.texts(".working") == ["Accuracy ≈ (998.0 + 0.001)/1000 ≈ 0.998"]


def test_class_balance_at_every_stop():
    page = Opened("baselines?share=0.237")
    assert page.data("balance") == {"share": 0.24}
    balance = page.bulk("balance")
    share = np.array(balance["shares"])
    expected = [np.maximum(share, 1 - share), 0.5, share**2 + (1 - share) ** 2, 0.8]
    for series, accuracy in zip(balance["series"], expected, strict=True):
        np.testing.assert_allclose(series["heights"], accuracy)
        written = list(map(float, series["values"]["accuracy"]))
        assert written == pytest.approx(series["heights"], abs=0.0005)
    assert set(balance["series"][0]["values"]["balanced_accuracy"]) == {"0.500"}
    assert balance["majority"][89] == {"tp": 900, "fp": 100, "fn": 0, "tn": 0}


def test_the_noun_rule_beats_every_guesser_on_all_but_recall():
    page = Opened("baselines")
    counts = page.data("nouns")["counts"]
    assert counts == {"tp": 4116, "fp": 2251, "fn": 74, "tn": 14891}
    assert f"{sum(counts.values()):,} tokens" in noun_rule().story
    assert winners(page, 1) == [4]
    for key in ("accuracy", "balanced_accuracy", "precision", "f1"):
        *guesses, rule = (float(text) for text in column(page, key, 1) if text != "undefined")
        assert rule > max(guesses)


def comparison_of(rows):
    matrix = ConfusionMatrix(rows, "abcde"[: len(rows)])
    sizes = dict(zip(matrix.classes, matrix.gold_totals, strict=True))
    return Comparison(sizes, [Classifier("S", "", matrix)], "b" if len(rows) == 2 else None)


def beaten(comparison):
    return {key for key in comparison.keys if verdict(comparison, 0, key).outcome is Outcome.BEATS}


def test_always_positive_has_the_f1_to_beat_and_the_last_row_of_the_link():
    cancer = bundled_datasets()["breast-cancer"]
    page = Opened("baselines?data=breast-cancer&metric=f1&row=6")
    assert column(page, "f1")[3] == f"{metrics.f1_score(cancer.gold, np.ones(569)):.3f}" == "0.543"
    assert outcomes(page) == ["beats guessing", "beats guessing", "does not beat guessing"]
    assert row_keys(page, "input") == list("1237456")
    assert page.texts("h2")[0] == "Nucleus texture"
    assert "below the best guesser's 0.543, so no test" in page.texts(".evidence")[0]
    (working,) = page.texts(".working")
    texture = cancer.scored[2]
    f1 = metrics.f1_score(cancer.gold, texture.scores >= texture.threshold)
    assert working.startswith("F1 = ")
    assert working.endswith(f" = {f1:.3f}")
    assert cells(page.follow({"data": "breast-cancer", "row": "7"})) == ["0", "357", "0", "212"]


def test_a_lead_in_accuracy_gets_mcnemars_test_against_the_majority():
    (evidence,) = Opened("baselines?data=handout&row=4").texts(".evidence")
    assert "system is correct: 7. Items where only the majority class is correct: 3." in evidence
    assert evidence.endswith(f"p\u00a0=\u00a0{stats.binomtest(7, 10).pvalue:.3f}.")


@pytest.mark.parametrize("metric", ["accuracy", "balanced_accuracy", "precision"])
def test_noise_that_happens_to_be_ahead_does_not_beat_guessing(metric):
    gold, guessed = np.arange(1000) % 2, np.arange(1000) % 2 ^ (np.arange(1000) >= 508)
    page = labelled(gold, guessed, query=f"positive=neutral&metric={metric}")
    assert (column(page, metric)[4], outcomes(page)) == ("0.508", [LUCK])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sizes", "odds"),
    [
        ((150, 150), (0.5, 0.5)),
        ((297, 3), (0.5, 0.5)),
        ((6, 4), (0.5, 0.5)),
        ((200, 100), (0.05, 0.95)),
        ((280, 20), (0.99, 0.01)),
        ((100, 100, 100), (1 / 3,) * 3),
        ((200, 3, 2), (1 / 3,) * 3),
    ],
)
def test_noise_seldom_beats_guessing_by_any_metric(sizes, odds):
    generator, tries = np.random.default_rng(1), 300
    comparisons = [comparison_of(generator.multinomial(sizes, odds).tolist()) for _ in range(tries)]
    wins = [key for comparison in comparisons for key in beaten(comparison)]
    most = stats.binom.ppf(0.999, tries, 0.025)
    assert all(wins.count(key) <= most for key in wins)


def test_a_perfect_system_beats_guessing_only_with_enough_items():
    assert beaten(comparison_of([[2, 0], [0, 2]])) == set()
    assert beaten(comparison_of([[30, 0], [0, 20]])) == {
        "accuracy",
        "balanced_accuracy",
        "precision",
        "f1",
    }
    assert len(beaten(comparison_of(np.diag([20, 20, 20]).tolist()))) == 4


def test_shuffling_agrees_with_fishers_exact_test():
    rows = [[15, 4], [6, 5]]
    evidence = verdict(comparison_of(rows), 0, "balanced_accuracy").evidence
    matched = int(evidence.split("as good in ")[1].split()[0])
    assert matched / 2000 == pytest.approx(stats.fisher_exact(rows, "greater").pvalue, abs=0.025)


def test_each_cell_of_the_noun_rule_has_german_words():
    words = [
        word for each in Opened("baselines").data("nouns")["sentences"] for word in each["words"]
    ]
    found = {cell: {word for word, own in words if own == cell} for _, cell in words}
    assert found["tp"] == {"Schule", "Musik", "Stadt"}
    assert found["fp"] == {"Die", "Anna", "Heute"}
    assert found["fn"] == {"anderen", "1980ern", "tausende"}
    assert {"warten", "der", "die"} < found["tn"]


@pytest.mark.parametrize("rows", [[[15, 4], [6, 5]], [[300, 200], [100, 400]], [[990, 1], [2, 7]]])
def test_the_bound_on_shuffling_is_above_fishers_exact_chance_and_not_far(rows):
    exact = stats.fisher_exact(rows, "greater").pvalue
    assert exact <= chance_of_matching(ConfusionMatrix(rows, "ab"), "accuracy") <= exact**0.1


@pytest.mark.parametrize("key", ["balanced_accuracy", "macro_f1", "kappa"])
def test_the_bound_on_shuffling_holds_over_every_order_of_a_few_answers(key):
    gold, said = [0, 0, 0, 0, 1, 1, 2], (0, 0, 0, 1, 1, 1, 2)
    score = {
        "balanced_accuracy": metrics.balanced_accuracy_score,
        "macro_f1": partial(metrics.f1_score, average="macro"),
        "kappa": metrics.cohen_kappa_score,
    }[key]
    shuffled = np.array([score(gold, order) for order in set(permutations(said))])
    exact = np.mean(shuffled > score(gold, said) - 1e-12)
    matrix = ConfusionMatrix(metrics.confusion_matrix(gold, said).tolist(), "abc")
    assert exact <= chance_of_matching(matrix, key) < 0.5


@pytest.mark.parametrize("key", ["balanced_accuracy", "macro_f1"])
def test_no_resample_falls_below_its_bound(key):
    matrix = ConfusionMatrix([[900, 60, 1], [80, 500, 0], [1, 0, 1]], "abc")
    assert 0.25 < lowest_resampled(matrix, key, 1e-3) < np.nanmin(Bootstrap(matrix).values(key))
    with_rare_classes = ConfusionMatrix(np.diag([900, 900, 1, 1, 1]).tolist(), "abcde")
    assert lowest_resampled(with_rare_classes, key, 1e-3) == -np.inf


@pytest.mark.parametrize("lead", [0, 6, 20, 60, 600])
def test_the_bounds_change_no_verdict_and_no_count(lead, monkeypatch):
    rows = (np.full((4, 4), 30) + lead * np.eye(4, dtype=int)).tolist()

    def verdicts():
        comparison = comparison_of(rows)
        return [verdict(comparison, 0, key) for key in comparison.keys]

    with_bounds = verdicts()
    monkeypatch.setattr(significance, "chance_of_matching", lambda *_: 1)
    monkeypatch.setattr(significance, "lowest_resampled", lambda *_: -np.inf)
    assert verdicts() == with_bounds


def test_a_system_that_is_far_ahead_needs_no_shuffle_and_no_resample(monkeypatch):
    for name in ("_shuffled", "_resampled"):
        monkeypatch.delattr(significance, name)
    comparison = comparison_of((10 + 400 * np.eye(5, dtype=int)).tolist())
    assert verdict(comparison, 0, "macro_f1").outcome is Outcome.BEATS
