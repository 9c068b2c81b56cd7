import random
from contextlib import suppress

import numpy as np
import pandas as pd
import pytest

from evallab.importing.lists import LONGEST_LIST, UnclearError, class_names, read_lists


def read(*typed, scores=""):
    labels, problems = read_lists(dict(zip(("gold", "a", "b"), typed, strict=False)), scores)
    if problems:
        raise ValueError(" ".join(problems.values()))
    return list(labels.values())


def read_list(typed):
    return next(iter(read(typed)), [])


def answers(*typed):
    """What each answer to the question gives, unless it leads to a further one or a refusal."""
    with pytest.raises(UnclearError) as asked:
        read(*typed)
    texts = dict(zip(("gold", "a", "b"), typed, strict=False))
    found = {}
    for title, new in asked.value.answers.items():
        with suppress(UnclearError, ValueError):
            found[title] = read(*(texts | new).values())
    return found


@pytest.mark.parametrize(
    "typed",
    [
        "[1, 0, -1, -1]",
        "1,0,-1,-1",
        "1 0 -1 -1",
        "(1; 0; -1; -1)",
        "1\t0\t-1\t-1",
        "\ufeff1\r\n0\r\n\r\n-1\r\n-1\r\n",
        "[\n  1,\n  0,\n  -1,\n  -1,\n]",
        "1 0\n-1 -1",
        "gold = [1, 0, -1, -1]",
        "Program 1: 1, 0, -1, -1",
        "array([ 1,  0, -1, -1])",
        "c(1, 0, -1, -1)",
        "[1,\u00a00, -1, -1].",
        "[1, 0, -1, -1",
        "Gold 1 0 -1 -1",
        "Gold 1, 0, -1, -1",
        "Gold,1,0,-1,-1",
        "Gold\n1\n0\n-1\n-1",
        "G 1 0 -1 -1",
        "Second annotator 1 0 -1 -1",
        "System A 1 0 -1 -1",
        "System A – 1, 0, -1, -1",
        "Program 1\t1\t0\t-1\t-1",
        "Annotator 2 & 1 & 0 & -1 & -1",
        "y_true [1 0 -1 -1]",
        "gold=1,0,-1,-1",
        "s1=1,0,-1,-1",
        "Gold:1 0 -1 -1",
        "Gold standard (G): 1, 0, -1, -1",
        "Gold (1 = positive, else not): 1, 0, -1, -1",
        "Gold standard (G) 1 0 -1 -1",
        "Gold:\n1, 0,\n-1, -1",
        "gold <- factor(c(1, 0, -1, -1), levels = c(-1, 0, 1))",
        "1, 0, -1, -1.",
        "1, 0, -1 and -1",
        "1 & 0 & -1 & -1",
        "1&0&-1&-1",
        r"\textbf{Gold} & $1$ & $0$ & $-1$ & $-1$ \\ \hline",
        r"$G = \{1, 0, -1, -1\}$",
        "| Gold | 1 | 0 | -1 | -1 |",
        "1 / 0 / -1 / -1",
        "[1]  1  0 -1 -1",
        "> gold\n[1]  1  0\n[3] -1 -1\nLevels: -1 0 1",
        "## [1] 1 0 -1 -1",
        "17    1\n3     0\n8    -1\n5    -1\nName: y, dtype: int64",
        "0    1\n1    0\n2   -1\n3   -1",
        "array([ 1,  0, -1, -1], dtype=int8)",
        "tensor([1, 0, -1, -1], device='cuda:0')",
        "[np.int64(1), np.int64(0), np.int64(-1), np.int64(-1)]",
        "[[ 1]\n [ 0]\n [-1]\n [-1]]",
    ],
)
def test_numbers_as_they_stand_on_a_slide(typed):
    assert read_list(typed) == ["1", "0", "-1", "-1"]


@pytest.mark.parametrize(
    "typed",
    [
        "pos, neg, neg, pos.",
        "pos neg neg pos.",
        '"pos", "neg", "neg", "pos".',
        "pos, neg, neg, and pos",
        "pos neg\nneg pos",
        "pos neg neg\npos",
        "pos, neg,\nneg, pos",
        '"pos" "neg"\n"neg" "pos"',
        "Gold pos neg neg pos",
        "Gold pos neg\nneg pos",
        "System B pos, neg, neg, pos",
        "True labels\npos\nneg\nneg\npos",
        "Program 2\npos\nneg\nneg\npos",
        "gold=pos,neg,neg,pos",
        "mine=pos,neg,neg,pos",
        "Tagger → pos neg neg pos",
        "Gold & pos & neg & neg & pos \\\\",
        "pos - neg - neg - pos",
        "1. pos\n2. neg\n3. neg\n4. pos",
        "• pos\n• neg\n• neg\n• pos",
        '[1] "pos" "neg"\n[3] "neg" "pos"',
        "[1] pos neg neg\n[4] pos\nLevels: neg pos",
        "array(['pos', 'neg', 'neg', 'pos'], dtype='<U3')",
    ],
)
def test_words_as_they_stand_on_a_slide(typed):
    assert read_list(typed) == ["pos", "neg", "neg", "pos"]


@pytest.mark.parametrize(
    "typed", ['"f", "m"', "“f”, “m”", "['f' 'm']", "‘f’,‘m’", "„f“ „m“", "f m", '{"f", m}']
)
def test_quotes_of_any_kind(typed):
    assert read_list(typed) == ["f", "m"]


@pytest.mark.parametrize(
    ("typed", "labels"),
    [
        ("not spam,spam", ["not spam", "spam"]),
        ('"yes, but" "no"', ["yes, but", "no"]),
        ("['don't know', 'no']", ["don't know", "no"]),
        ("don't,won't", ["don't", "won't"]),
        ("(none),cat,(none)", ["(none)", "cat", "(none)"]),
        ("cat,dog", ["cat", "dog"]),
        ("big,x=1,big", ["big", "x=1", "big"]),
        ("[]", []),
        pytest.param(f"a{' ' * 3990}b", ["a", "b"], id="far apart"),
        ("gold silver gold", ["gold", "silver", "gold"]),
        ("gold, silver, bronze", ["gold", "silver", "bronze"]),
        ("true false false", ["true", "false", "false"]),
        ("class A\nclass B\nclass A", ["class A", "class B", "class A"]),
        ("New York\nBoston\nNew York", ["New York", "Boston", "New York"]),
        ("NA 1 0", ["NA", "1", "0"]),
        ("U.S., U.K., U.S.", ["U.S.", "U.K.", "U.S."]),
        ("R&D HR R&D", ["R&D", "HR", "R&D"]),
        ("rock and roll, pop, rock and roll", ["rock and roll", "pop", "rock and roll"]),
        ("+ - + - -", ["+", "-", "+", "-", "-"]),
        ("$, $$, $", ["$", "$$", "$"]),
        ("B-PER I-PER O", ["B-PER", "I-PER", "O"]),
        ("0 1\n1 0", ["0", "1", "1", "0"]),
        ('a, b, "a b"', ["a", "b", "a b"]),
    ],
)
def test_a_label_stays_as_typed(typed, labels):
    assert read_list(typed) == labels


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Gold \t \t x", "Item 2 is empty"),
        ("1011", "only one item"),
        ("pos, neg), neg", "extra bracket"),
        ("[1, 0], [0, 1]", "extra bracket"),
        ("pos neg neg (3 items)", "extra bracket"),
        ("pos\tneg\nneg\tneg", "several lists"),
        ("1,0\n0,0\n1,1", "several lists"),
        ("1,,0", "Item 2 is empty"),
        ('"f", ""', "Item 2 is empty"),
        ('"f", "m', "Item 2 opens a quote"),
        ("1\t\t0", "Item 2 is empty"),
        ("pos, neg neg, pos", 'comma missing in "neg neg"'),
        ("pos, neg, pos neg", "comma missing"),
        ("1, 0, …, 1", "items are missing"),
        ("array([1, 0, ..., 1])", "items are missing"),
        ("Gold: 1 0 1\nSystem: 1 1 1", "several lists"),
        ("Gold 1 0 1\nSystem 1 1 1", "several lists"),
        ("Item 1 2 3 4\nGold 1 0 1 1", "numbers of the items"),
        (" 3  8 12 17\n 1  0  1  1", "numbers of the items"),
        ("1," * LONGEST_LIST, "4,000 characters"),
    ],
)
def test_an_unreadable_list_is_refused_with_the_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        read_list(typed)


def test_spellings_of_a_number_are_one_class_and_numbers_come_in_order():
    labels = read_list("10, 1.0, -1, −1, –1.0, +1, 1, 2, nan")
    assert list(class_names(labels).values()) == ["-1", "1", "2", "10", "nan"]


@pytest.mark.parametrize(
    ("gold", "output"),
    [
        ("1,0,-1,-1", "1,-1,1,0"),
        ("1,0,1", "0,0,1"),
        ("f,m,u,m,f", "m,f,u,m,f"),
        ("a,a,a,a,b", "a,b,b,b,b"),
        ("2,1,1", "3,1,0"),
        ("1,1,1", "0,0,0"),
        ("NA,1,0", "1,1,0"),
        ("neutral,pos,neg,pos", "pos,pos,pos,neg"),
        ("pos,neg,pos", "neutral,neg,pos"),
        ("true,false,false", "false,false,false"),
        ("gold,silver,tin", "silver,gold,tin"),
        ("cat,dog,bird", "cat,dog,fish"),
        ("u,m,f,m,f", "u,m,m,f,f"),
    ],
)
@pytest.mark.parametrize("separator", [",", ", ", " "])
def test_ordinary_lists_are_read_without_a_question(gold, output, separator):
    typed = gold.replace(",", separator), output.replace(",", separator)
    assert read(*typed) == [gold.split(","), output.split(",")]


def test_a_class_that_only_the_first_item_has_is_kept_between_commas():
    assert read("neutral,pos,neg,pos", "neutral,pos,pos,neg")[0][0] == "neutral"


@pytest.mark.parametrize("label", ["x=1", "<b>x</b>", "=1+1", "Q & A", "None", "not spam"])
def test_an_odd_first_label_is_one_if_the_other_list_uses_it(label):
    gold, output = [label, "big", "big"], ["big", label, "big"]
    assert read(",".join(gold), ",".join(output)) == [gold, output]


@pytest.mark.parametrize(
    ("gold", "output", "labels"),
    [
        ("Gold tags N V N ADJ", "System tags N V V ADJ", ("N V N ADJ", "N V V ADJ")),
        ("Gold tags\tpos\tneg", "System tags\tpos\tpos", ("pos neg", "pos pos")),
        ("Human pos neg pos", "VADER pos pos neg", ("pos neg pos", "pos pos neg")),
        ("Mensch 1, 0, 1", "Maschine 0, 0, 1", ("1 0 1", "0 0 1")),
        ("Gold N V ADJ", "System N V V", ("N V ADJ", "N V V")),
        ("Actual Yes No Yes", "Predicted No No Yes", ("Yes No Yes", "No No Yes")),
        ("True\tTrue\tFalse", "Predicted\tTrue\tTrue", ("True False", "True True")),
        ("Gold 1 0 1 1", "System 1 0 1", ("1 0 1 1", "1 0 1")),
    ],
)
def test_a_heading_that_is_unlike_the_labels_is_left_out(gold, output, labels):
    assert read(gold, output) == [each.split() for each in labels]


@pytest.mark.parametrize(
    ("gold", "output", "answer", "labels"),
    [
        (
            "Gold tags a1 b1 a1",
            "System tags b1 b1 a1",
            '"Gold tags", "System tags"',
            "a1 b1 a1",
        ),
        ("Gold tags a1 b1 a1", "System tags b1 b1 a1", '"Gold", "System"', "tags a1 b1 a1"),
        ("Human Pos Neg Pos", "Vader Neg Neg Pos", '"Human", "Vader"', "Pos Neg Pos"),
        ("bird, cat, cat", "fish, cat, cat", "There are none", "bird cat cat"),
        ("label\npos\nneg\nneg", "label\nneg\npos\nneg", '"label", "label"', "pos neg neg"),
        ("Rater 1 1 0 1", "Rater 2 1 0 0", '"Rater 1", "Rater 2"', "1 0 1"),
        ("Gold A B C A", "System A B C C B", '"Gold", "System A"', "A B C A"),
        ("Gold pos neg neg", "pos pos neg neg", '"Gold"', "pos neg neg"),
        ("u 1 0", "u 1 1", "There are none", "u 1 0"),
        ("Gold,u,1,0", "System,u,1,1", '"Gold", "System"', "u 1 0"),
        ("pos neg\nneg", "[neg, neg, pos]", "Several", "pos neg neg"),
    ],
)
def test_what_has_two_readings_is_asked_about(gold, output, answer, labels):
    assert answers(gold, output)[answer][0] == labels.split()


def test_a_line_may_be_one_label():
    assert answers("not spam\nspam", "spam\nspam")["One label"][0] == ["not spam", "spam"]


@pytest.mark.parametrize("other", ["positve", "posit", "positive!"])
def test_a_label_that_is_nearly_a_class_is_asked_about(other):
    gold = ["neg", "positive", "positive"]
    assert answers(", ".join(gold), f"neg, {other}, positive") == {
        "Yes": [gold, gold],
        "No": [gold, ["neg", other, "positive"]],
    }


def test_an_answer_is_kept_and_settles_nothing_else():
    texts, asked = {"gold": "mine pos neg pos", "a": "yours posi neg nega"}, []
    for answer in ('"mine", "yours"', "No", "No"):
        with pytest.raises(UnclearError) as question:
            read_lists(texts)
        asked.append(str(question.value))
        texts = question.value.answers[answer]
    assert len(set(asked)) == 3
    assert read(*texts.values())[1] == ["posi", "neg", "nega"]


def test_lists_in_different_names_are_refused():
    with pytest.raises(ValueError, match="Use the same names"):
        read("spam, ham", "1, 0")


@pytest.mark.parametrize(
    "typed",
    [
        "0,9 0,25 0,1",
        "0,9; 0,25; 0,1",
        "0,9, 0,25, 0,1",
        "Prob.\n0,9\n0,25\n0,1",
        "0.9,0.25,0.1",
        "Score .9 .25 1e-1",
        "array([0.9 , 0.25, 0.1 ], dtype=float32)",
        "[1] 0.90 0.25 0.10",
    ],
)
def test_scores(typed):
    gold, scores = read("Class 1 0 1", typed, scores="a")
    assert (gold, list(map(float, scores))) == (["1", "0", "1"], [0.9, 0.25, 0.1])


def joined(after_heading, between):
    return lambda heading, labels: (heading and heading + after_heading) + between.join(labels)


def shuffled(labels):
    return random.Random(1).sample(range(99), len(labels))


LAYOUTS = {
    "a slide": joined(" ", " "),
    "a slide with commas": joined(" ", ", "),
    "an equals sign": joined("=", ","),
    "a spreadsheet's row": joined("\t", "\t"),
    "a spreadsheet's column": joined("\r\n", "\r\n"),
    "Word's cells": joined("\n\n", "\n\n"),
    "LaTeX": lambda heading, labels: joined(" & ", " & ")(heading, labels) + r" \\ \hline",
    "Markdown": lambda heading, labels: "\n".join(f"| {c} |" for c in (heading, "---", *labels)),
    "bullets": lambda heading, labels: "\n•\t".join([heading, *labels]),
    "numpy": lambda heading, labels: f"{heading} {np.array(labels)}",
    "numpy's column": lambda _, labels: repr(np.array(labels)[:, None]),
    "a Series": lambda heading, labels: repr(pd.Series(labels, name=heading, dtype="category")),
    "a Series' values": lambda _, labels: repr(pd.Series(labels).array),
    "a frame": lambda heading, labels: repr(pd.DataFrame({heading: labels}, shuffled(labels))),
}
HEADINGS = [
    ("", ""),
    ("Gold tags", "System tags"),
    ("Human", "VADER"),
    ("y_true", "y_pred"),
    ("Annotator 1", "Annotator 2"),
    ("Gold standard", "System A"),
]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("classes", ["1 0 -1", "pos neg neutral", "N V ADJ DET", "Yes No", "猫 犬"])
def test_pasted_lists_are_read_rightly_or_one_answer_does_it(layout, classes):
    draw = random.Random(classes)
    for headings in HEADINGS:
        lists = [draw.choices(classes.split(), k=8) for _ in headings]
        typed = list(map(LAYOUTS[layout], headings, lists))
        try:
            readings = [read(*typed)]
        except UnclearError:
            readings = answers(*typed).values()
        assert lists in readings, typed


@pytest.mark.parametrize(
    ("gold", "system"),
    [
        ("1. pos 2. neg 3. pos", "1) pos, 2) pos, 3) pos"),
        ("Gold\uff1apos\uff0cneg\uff0cpos", "pos\u3001pos\u3001pos"),
    ],
)
def test_numbering_within_a_line_and_wide_commas(gold, system):
    labels = read_lists({"gold": gold, "a": system}).labels
    assert labels == {"gold": ["pos", "neg", "pos"], "a": ["pos", "pos", "pos"]}
