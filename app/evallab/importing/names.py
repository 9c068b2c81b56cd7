"""What a column's name says about its role."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from itertools import pairwise


class Role(Enum):
    GOLD = auto()
    # A name such as "label" means the true class only when no column says so more plainly.
    LABEL = auto()
    SCORE = auto()
    PREDICTION = auto()
    # A model's name, such as "svm", over scores or classes.
    MODEL = auto()
    BOOKKEEPING = auto()
    # These three are stated by a file's layout or flags, never by a name.
    FLAGGED_GOLD = auto()
    ROW_NAMES = auto()
    # No feature, says Orange. It files a system's output there, and ids too.
    META = auto()
    # One class of a truth that was merged into a column of its own.
    ONE_HOT = auto()


OUTPUT_ROLES = (Role.SCORE, Role.PREDICTION, Role.MODEL)
TRUTH_ROLES = (Role.GOLD, Role.LABEL)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_HUMP = r"(?<=[a-z])(?=[A-Z])"
_PROBABILITY = _words(
    "p pr prob probs proba probas probability probabilities phat yprob yproba posterior "
    "confidence conf logit logits distribution wahrscheinlichkeit probabilité probabilidad"
)
# These also name features (a credit score) and classes (a rating).
_MEASURE = _words("score scores yscore decision margin rating risk")
_PREDICTION = _words(
    "pred preds predict predicted prediction predictions ypred yhat hat guess "
    "scored vorhersage vorhergesagt vorhergesagte prognose prédiction prédit prédite "
    "predicción prediccion predicho predicha previsto prevista predito previsão predetto "
    "voorspeld voorspelling prediksi tahmin"
)
# `system_b` is a prediction, and `operating_system` is not.
_OUTPUT = _words("system output estimate")
_GOLD = _words(
    "gold true truth actual actuals ytrue ytest groundtruth gt obs observed reference expected "
    "tatsächlich tatsächliche wahrheit réel réelle werkelijk aktual gerçek"
)
LABEL_ONLY = _words("label labels y target relevant relevance")
# A feature can have one of these names too.
_LABEL = LABEL_ONLY | _words("class outcome klasse classe clase diagnosis category")
_MODEL = _words(
    "model modell modèle modelo classifier baseline majority svm svc knn nb naive bayes tree dt "
    "forest rf logistic regression logreg lr lda xgb xgboost lightgbm catboost adaboost boosting "
    "mlp cnn rnn lstm neural network bert roberta gpt llm ensemble chatgpt claude gemini llama "
    "mistral vader textblob ours"
)
_MODEL_KINDS = _words("a b c decision random gradient linear answer response raw new")
_ID = _words("id ids idx index uid uuid guid qid key nr")
COUNT = _words("n count counts freq frequency weight weights sample anzahl")
SYSTEM = _words("model system classifier algorithm method learner estimator epoch checkpoint")
SAME_ITEMS = _words("repeat repeats repetition rep seed")
REPEAT = SAME_ITEMS | _words("run iteration iter trial")
FOLD = _words("fold folds kfold resample")
SPLIT = _words("split set subset partition sample conjunto")
SUBSET = SYSTEM | REPEAT | SPLIT
ITEM = _words("row item file filename path image")
QUERY = _words("query qid queryid")
# Beside a truth named like this, a topic, a question or a user is a query too.
RELEVANT = _words("relevant relevance")
QUERY_LIKE = QUERY | _words("topic question user")
SENTENCE = _words("sentence sent doc document satz")
ANNOTATOR = _words("annotator annotators ann rater coder judge labeler labeller")
_GROUP = _words("group groups subgroup gruppe")
TEXT = _words(
    "text texts sentence review tweet message comment content document utterance headline body "
    "satz texte texto"
)
# What a detector's score measures, unlike a feature's: "anomaly score", but "credit score".
_DETECTED = _words("anomaly outlier novelty detection detector similarity match ood raw")
LOGIT = _words("logit logits")
MARGIN = _words("decision margin raw")
# Over two columns of classes, these tell a person's from a program's.
PERSON = ANNOTATOR | _words("human manual annotation annotated expert mensch manuell")
PROGRAM = _words("auto automatic machine tool algorithm ai") | _MODEL
_BOOKKEEPING = _words(
    "id ids idx index unnamed row rowid rowindex fold resample split seed config weight weights "
    "is correct incorrect wrong misclassified loss usage nr date timestamp threshold cutoff"
)
# These tell a column's role, and not what it is about.
_NO_SUBJECT = _words("of function correct real").union(
    _PROBABILITY, _MEASURE, _PREDICTION, _GOLD, _LABEL, _MODEL, _MODEL_KINDS, _OUTPUT
)


def words_in(name: str) -> list[str]:
    """`y_true`, `yTrue` and `Y true` all give y and true."""
    spaced = re.sub(r"^predicted(?=[a-z])", "predicted ", re.sub(_HUMP, " ", name).casefold())
    return re.findall(r"[^\W\d_]+|\d+", spaced)


def _plain_words(name: str) -> set[str]:
    return {word for word in words_in(name) if not word.isdigit()}


def _reveals_truth(words: list[str]) -> bool:
    """Weka's "prediction margin" and the true class's probability are computed from the truth."""
    pairs = pairwise(words)
    of_true_class = any(first in _GOLD and second in _LABEL for first, second in pairs)
    return words == ["prediction", "margin"] or (of_true_class and bool(_PROBABILITY & {*words}))


def role_of(name: str, *, over_classes: bool = False) -> Role | None:
    """Over cells that could be classes, `true_rating` is the truth rather than a score."""
    words, plain = words_in(name), _plain_words(name)
    is_id = words[-1:] == ["id"] and plain.isdisjoint(_LABEL | _PREDICTION)
    if is_id or _reveals_truth(words) or {"is", "correct"} <= plain:
        return Role.BOOKKEEPING
    if plain & _LABEL and plain - _LABEL in ({"correct"}, {"real"}):
        return Role.GOLD
    if plain & _MODEL and plain <= _MODEL | _MODEL_KINDS:
        return Role.MODEL
    # `prob1_outcome` is what happened, where `outcome_prob` is a score.
    if over_classes and words[-1:] == ["outcome"] and plain.isdisjoint(_PREDICTION):
        return Role.LABEL
    for role, vocabulary in (
        (Role.SCORE, _PROBABILITY if over_classes else _PROBABILITY | _MEASURE),
        (Role.PREDICTION, _PREDICTION if subject_of(name) else _PREDICTION | _OUTPUT),
        (Role.GOLD, _GOLD),
        (Role.LABEL, _LABEL),
        (Role.SCORE, _MEASURE),
    ):
        if plain & vocabulary:
            return role
    # Over fractions, `mine_fold_1` holds scores.
    is_fold = over_classes and bool(plain & FOLD)
    return Role.BOOKKEEPING if is_fold or (plain and plain <= _BOOKKEEPING) else None


def says(name: str, words: frozenset[str]) -> bool:
    return bool(words & _plain_words(name))


def says_only(name: str, words: frozenset[str]) -> bool:
    """As `model_name` and `Model ID` say no more than "model"."""
    plain = _plain_words(name) - {"name", "id", "index", "number", "no", "cv", "random"}
    return bool(plain) and plain <= words


def says_probability(name: str) -> bool:
    return bool(_PROBABILITY & _plain_words(name)) or name.startswith(".pred_")


def says_id(name: str) -> bool:
    plain = _plain_words(name)
    return bool(plain & _ID) and plain.isdisjoint(_LABEL | _PREDICTION | _GOLD)


def says_part(name: str) -> bool:
    """Whether this names a fold or a group, and not some fold's scores."""
    is_output = role_of(name) in (Role.SCORE, Role.PREDICTION)
    return bool(_plain_words(name) & (FOLD | _GROUP)) and not is_output


def says_detector(name: str) -> bool:
    return subject_of(name) <= _DETECTED


def subject_of(name: str) -> set[str]:
    """The words that say what a column is about: `quality` in `Quality Score`, none in `y_prob`."""
    return _plain_words(name) - _NO_SUBJECT


def is_named_after(output: str, truth: str) -> bool:
    """Whether `output` is to `truth` as `predicted_x` or `Prediction (x)` is to `x` or `true_x`."""
    stem, words = set(words_in(truth)) - _GOLD, set(words_in(output))
    added = words - stem
    return bool(stem) and stem < words and bool(added - _LABEL) and not subject_of(" ".join(added))


def is_list_item(name: str) -> bool:
    """Whether this is `scores[0]`, from a list in a JSON record."""
    return bool(re.search(r"\[\d+\]$", name))


def ends_in_not(text: str) -> bool:
    """Whether this turns the class that follows it, as in `p_not_spam`."""
    return words_in(text)[-1:] in (["not"], ["non"], ["no"])


def around_class(name: str, spellings: Iterable[str]) -> tuple[str, str] | None:
    """What stands before and after the class in `p_cat`, `P (pet=cat)` or `catProb`."""
    for label in spellings:
        # R and many scripts replace a class's spaces and hyphens in a column's name.
        word = r"[ ._-]".join(map(re.escape, re.split(r"[ ._-]", label)))
        if label.isdigit():
            pattern = rf"(?<![\d-]){word}(?:\.0)?(?!\d)"
        else:
            pattern = rf"(?:(?<![^\W_])|{_HUMP})(?i:{word})(?:(?![^\W_])|{_HUMP})"
        if found := list(re.finditer(pattern, name)):
            return name[: found[-1].start()], name[found[-1].end() :]
    return None
