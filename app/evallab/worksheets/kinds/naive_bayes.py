"""Naive Bayes by hand: a word's probability, a class's product, and a message's score."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import prod

from pydantic import Field, StrictBool

from evalcore import Ratio, Undefined
from evalcore.formulas import over, plus
from evallab.core.display.formula_text import FormulaText, equation, joined
from evallab.core.naive_bayes import NaiveBayes, Pair
from evallab.worksheets.kinds.shared.building import Built, Setting, expect, number_key, one_number
from evallab.worksheets.kinds.shared.kind import QuestionKind
from evallab.worksheets.kinds.shared.ways import chance_quantity
from evallab.worksheets.model.answer_keys import Hint, Mistake, NumbersRule, Quantity, Way
from evallab.worksheets.model.errors import FieldError, unknown
from evallab.worksheets.model.links import bayes_link
from evallab.worksheets.model.metric_text import exact, shown
from evallab.worksheets.model.mistakes import PRIOR_FROM_WORDS, known_mistake
from evallab.worksheets.model.questions import NumberInput
from evallab.worksheets.model.schema.parts import Label
from evallab.worksheets.model.schema.question import QuestionSpec

_MOST_WORDS = 6
# Significant digits. With two, a score from the printed products is off in the third place.
_DIGITS = 3
_ABOVE_ONLY = "divides by the old total. Add the number of different words to that total."
_ONCE = "has too small a number below the line. Each of the counts grows by one."
_NOT_ADDED = "comes from the original counts. Add one to each count first."
_NO_PRIOR = "uses only the words. Also multiply by the class's share of the training messages."
_ADDED = "comes from a sum. Naive Bayes multiplies the probabilities."


class WordSpec(QuestionSpec):
    word: Label
    label: Label | None = Field(default=None, alias="class")
    add_one: StrictBool = True


class ScoreSpec(QuestionSpec):
    message: Label
    add_one: StrictBool = True


class ProductSpec(ScoreSpec):
    label: Label | None = Field(default=None, alias="class")


@dataclass(frozen=True)
class _Message:
    """Words for the filter to score. `side` is a class's position: 0 for the positive class."""

    model: NaiveBayes
    classes: tuple[str, ...]
    words: tuple[str, ...]

    @classmethod
    def of(cls, text: str, key: str, setting: Setting, *, add_one: bool) -> "_Message":
        facts, words = setting.facts, tuple(text.split())
        if not facts.words:
            raise FieldError('This question needs data of kind = "words".', "ask")
        if len(words) > _MOST_WORDS:
            raise FieldError(f"A message can have at most {_MOST_WORDS} words.", key)
        if missing := [word for word in words if word not in facts.words]:
            raise FieldError(unknown("word", missing[0], facts.words), key)
        counts = {word: Pair(*each) for word, each in facts.words.items()}
        model = NaiveBayes(Pair(*facts.sizes.values()), counts, add_one)
        if not all(model.totals):
            raise FieldError("Each class needs at least one word with a count above 0.", "ask")
        return cls(model, tuple(facts.sizes), words)

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def instruction(self) -> str:
        return f"{'Add' if self.model.add_one else 'Do not add'} one to each word count."

    @cached_property
    def products(self) -> Pair[Fraction]:
        return self.model.products(self.words)

    def side(self, label: str | None) -> int:
        if label is not None and label not in self.classes:
            raise FieldError(unknown("class", label, self.classes), "class")
        return self.classes.index(label) if label else 0

    def factors(self, side: int) -> list[Ratio]:
        return [self.model.prior[side], *(self.model.probability(w)[side] for w in self.words)]

    def formula(self, side: int) -> FormulaText:
        label = self.classes[side]
        return joined(" · ", [f"P({label})", *(f"P({word} | {label})" for word in self.words)])

    def quantity(self, step: str, side: int) -> Quantity:
        return Quantity(f"{step} of {self.text} {self.model.add_one}", label=self.classes[side])

    def inputs(self, sides: Sequence[int]) -> tuple[tuple[Quantity, Fraction], ...]:
        """The positive class's prior, then each side's probability of each word."""
        prior = chance_quantity({self.classes[0]}, set(self.classes))
        words = (
            (replace(self, words=(w,)).quantity("word", side), self.model.probability(w)[side])
            for side in sides
            for w in self.words
        )
        return tuple((name, r.fraction) for name, r in ((prior, self.model.prior[0]), *words))

    def wrong_products(self, side: int) -> Iterator[tuple[str, Fraction, str]]:
        """The usual mistakes in a product: the key of each, its result, and what to say."""
        prior, *words = (factor.fraction for factor in self.factors(side))
        yield "prior-left-out", self.products[side] / prior, _NO_PRIOR
        yield "added", prior + sum(words), _ADDED
        if self.model.add_one:
            yield "one-above-only", self._with_total(side, self.model.totals[side]), _ABOVE_ONLY

    def rarer_products(self, side: int) -> Iterator[tuple[str, Fraction, str]]:
        prior, *words = (factor.fraction for factor in self.factors(side))
        yield "added", prior * sum(words), _ADDED
        yield "added", Fraction(sum(words)), _ADDED
        of_words = Fraction(self.model.totals[side], sum(self.model.totals))
        yield "prior-from-words", of_words * prod(words), PRIOR_FROM_WORDS
        once = "counts a repeated word only once. Multiply by its probability each time it occurs."
        yield "repeat-ignored", self.model.products(set(self.words))[side], once
        plain = replace(self.model, add_one=False)
        yield "one-not-added", plain.products(self.words)[side], _NOT_ADDED
        if self.model.add_one:
            yield "one-below-once", self._with_total(side, self.model.totals[side] + 1), _ONCE

    def _with_total(self, side: int, total: int) -> Fraction:
        """The product, if each count with its added one is divided by this total."""
        words = (Fraction(self.model.counts[word][side] + 1, total) for word in self.words)
        return prod(words, start=self.model.prior[side].fraction)

    def product_step(self, side: int) -> FormulaText:
        product = equation(joined(" · ", self.factors(side)), shown(self.products[side], _DIGITS))
        return FormulaText(f"For {self.classes[side]}: ", product)


def _rule(
    value: Ratio | Fraction | Undefined, usual: Sequence[Mistake], rarer: Sequence[Mistake]
) -> NumbersRule:
    """Two classes of one size need no prior, so a draw is not passed over for that."""
    harmful = (m for m in usual if m.key != "prior-left-out" or m.values[""] != exact(value))
    return one_number(expect(value, _DIGITS), harmful, rarer)


def _mistakes(*found: tuple[str, Ratio | Fraction | None, str]) -> list[Mistake]:
    each = ((key, value, text) for key, value, text in found if value is not None)
    return [mistake for one in each for mistake in known_mistake(*one)]


def _share(products: Sequence[Fraction]) -> Fraction | None:
    return products[0] / sum(products) if any(products) else None


def _product(numbers: Sequence[Fraction], side: int) -> Fraction:
    prior, *words = numbers
    return Fraction((1 - prior if side else prior) * prod(words))


def build_word(spec: WordSpec, setting: Setting) -> Built:
    message = _Message.of(spec.word, "word", setting, add_one=spec.add_one)
    if len(message.words) > 1:
        raise FieldError("Write one word, without spaces.", "word")
    model, side, word = message.model, message.side(spec.label), spec.word
    label, total, size = message.classes[side], model.totals[side], len(model.counts)
    count, both, value = model.counts[word][side], sum(model.counts[word]), message.factors(side)[1]
    name = f"P({word} | {label})"
    turned = f"is P({label} | {word}), the reverse. Divide by all the words in {label} messages."
    usual = _mistakes(("condition-reversed", Ratio(count, both) if count else None, turned))
    rarer: list[Mistake] = []
    formula, numbers = over("count of the word", "total of the class"), over(count, total)
    counted = f"In {label}, the count of “{word}” is {count}. All counts there add up to {total}."
    if spec.add_one:
        below = plus("total of the class", "number of different words")
        formula = over(plus("count of the word", 1), below)
        numbers = over(plus(count, 1), plus(total, size))
        counted += f" There are {size} different words."
        usual += _mistakes(("one-above-only", Ratio(count + 1, total), _ABOVE_ONLY))
        rarer = _mistakes(
            ("one-not-added", Ratio(count, total), _NOT_ADDED),
            ("one-below-once", Ratio(count + 1, total + 1), _ONCE),
        )
    rule = _rule(value, usual, rarer)
    hints = (
        Hint("Idea", f"Look only at the words in {label} messages. What share is “{word}”?"),
        Hint("Formula", equation(name, formula)),
        Hint("Numbers", counted),
    )
    working = [numbers] if spec.add_one else []
    solution = (counted, equation(name, *working, rule.fields[""].text))
    link, asked = bayes_link(model, word), message.quantity("word", side)
    key = number_key(rule, hints, solution, link=link, quantity=asked)
    return Built(f"Find {name}. {message.instruction}", NumberInput(name), key)


def build_product(spec: ProductSpec, setting: Setting) -> Built:
    message = _Message.of(spec.message, "message", setting, add_one=spec.add_one)
    side = message.side(spec.label)
    label = message.classes[side]
    usual, rarer = message.wrong_products(side), message.rarer_products(side)
    rule = _rule(message.products[side], _mistakes(*usual), _mistakes(*rarer))
    hints = (
        Hint("Idea", f"Start with the prior, P({label}). Then multiply once for each word."),
        Hint("Formula", message.formula(side)),
        Hint("Numbers", FormulaText("The factors are ", joined(", ", message.factors(side)), ".")),
    )
    way = Way(message.inputs([side]), lambda numbers: _product(numbers, side))
    key = number_key(
        rule,
        hints,
        (message.formula(side), message.product_step(side)),
        link=bayes_link(message.model, message.text),
        quantity=message.quantity("product", side),
        ways=lambda: [way],
    )
    prompt = f"The message is “{message.text}”. Find {message.formula(side)}."
    return Built(f"{prompt} {message.instruction}", NumberInput(f"Product for {label}"), key)


def _score_mistakes(message: _Message) -> tuple[list[Mistake], list[Mistake]]:
    """The usual ones, and the rarer ones."""
    (positive, negative), products = message.classes, message.products
    usual, rarer = (
        [(key, _share([a, b]), text) for (key, a, text), (_, b, _) in zip(*sides, strict=True)]
        for sides in (map(message.wrong_products, (0, 1)), map(message.rarer_products, (0, 1)))
    )
    alone = f"is only the product for {positive}. Divide it by the sum of both products."
    turned = f"is P({message.text} | {positive}). You need P({positive} | {message.text})."
    other = f"is the probability of {negative}. The score is the probability of {positive}."
    odds = f"divides by the product for {negative} alone. Divide by the sum of both products."
    if products[0]:
        usual += [
            ("not-normalised", products[0], alone),
            ("condition-reversed", products[0] / message.model.prior[0].fraction, turned),
        ]
    rarer += [
        ("complement", _share(products[::-1]), other),
        ("odds", products[0] / products[1] if products[1] else None, odds),
        *(one for one in message.wrong_products(0) if one[0] == "added"),
    ]
    return _mistakes(*usual), _mistakes(*rarer)


def _score_ways(message: _Message) -> Iterator[Way]:
    def from_words(numbers: Sequence[Fraction]) -> Fraction | None:
        end = 1 + len(message.words)
        return _share([_product(numbers[:end], 0), _product([numbers[0], *numbers[end:]], 1)])

    products = tuple((message.quantity("product", side), message.products[side]) for side in (0, 1))
    yield Way(products, _share, is_printed=True)
    yield Way(message.inputs((0, 1)), from_words)


def _is_near_a_mistake(rule: NumbersRule) -> bool:
    """Rounding both products to two digits moves a score s by up to s(1 − s)/10."""
    score = rule.fields[""].value or 0
    return any(abs(one.values[""] - score) < score * (1 - score) / 8 for one in rule.mistakes)


def build_score(spec: ScoreSpec, setting: Setting) -> Built:
    message = _Message.of(spec.message, "message", setting, add_one=spec.add_one)
    score, products = message.model.score(message.words), message.products
    name = f"P({message.classes[0]} | {message.text})"
    own, other = (f"product for {label}" for label in message.classes)
    solution = [message.product_step(0), message.product_step(1)]
    if isinstance(score, Undefined):
        rule = _rule(score, (), ())
        solution += [FormulaText("Both products are 0, and ", over(0, 0), " is undefined.")]
    else:
        rule = _rule(score, *_score_mistakes(message))
        solution += [equation(name, over(products[0], plus(*products)), rule.fields[""].text)]
    hints = (
        Hint("Idea", "For each class, multiply its prior by the probability of each word."),
        Hint("Formula", equation(name, over(own, plus(own, other)))),
        Hint("Numbers", solution[0]),
    )
    link = bayes_link(message.model, message.text)
    key = number_key(rule, hints, (*solution,), link=link, ways=lambda: _score_ways(message))
    prompt = f"The message is “{message.text}”. Find its score, {name}. {message.instruction}"
    flaw = "a usual mistake gives almost the same score" if _is_near_a_mistake(rule) else ""
    return Built(prompt, NumberInput("Score"), key, flaw=flaw)


KINDS = [
    QuestionKind(
        skill="word_probability",
        name="Probability of a word",
        spec=WordSpec,
        build=build_word,
        id_fields=("word", "label"),
    ),
    QuestionKind(
        skill="bayes_product",
        name="Naive Bayes products",
        spec=ProductSpec,
        build=build_product,
        id_fields=("message", "label"),
    ),
    QuestionKind(
        skill="bayes_score",
        name="Naive Bayes scores",
        spec=ScoreSpec,
        build=build_score,
        id_fields=("message",),
        has_long_working=True,
    ),
]
