"""Which way each column runs. Only words in its name, the predictions or the user turn it."""

from collections.abc import Mapping, Sequence

import numpy as np

from evallab.importing.agreement import ENOUGH_ROWS, MORE_THAN_CHANCE, gini, is_cut_from, kappa
from evallab.importing.answers import is_two_valued_code
from evallab.importing.labels import Classes, aliases, is_yes, is_yes_or_no, key_of, plain_key
from evallab.importing.limits import quoted
from evallab.importing.names import around_class, ends_in_not, says_probability, subject_of
from evallab.importing.profile import Profile
from evallab.importing.reading import Draft


class Directions:
    def __init__(self, draft: Draft, classes: Classes, positive: str) -> None:
        self.draft, self.truth, self.classes, self.positive = draft, draft.truth, classes, positive

    def _named_after(self, column: Profile, *, numbers: bool) -> dict[str, tuple[str, str]]:
        """The classes in its name, as numbers or as words, and what stands around each."""
        found = {}
        for label, spellings in aliases(self.classes.names).items():
            of_kind = [each for each in spellings if any(map(str.isalpha, each)) != numbers]
            if around := around_class(column.name, of_kind):
                found[label] = around
        return found

    def _reason_to_turn(self, column: Profile, predictions: Sequence[Profile]) -> str:
        name, named = quoted(column.name), self._named_after(column, numbers=False)
        if column.is_rank:
            return f"{name} gives the best item the lowest number"
        if self.positive in named:
            is_denied = ends_in_not(named[self.positive][0])
            return (
                f"The name {name} says that it is the score for not {quoted(self.positive)}"
                * is_denied
            )
        for label, (before, after) in named.items() if len(self.classes.names) == 2 else ():
            # In prob_no_smote, "no" belongs to the next word.
            is_whole = subject_of(after) <= subject_of(self.truth.name) and not ends_in_not(before)
            if is_whole and says_probability(f"{before} {after}"):
                return f"{name} is named after the class {quoted(label)}"
        for said in predictions:
            is_cut = said.keys == self.truth.keys and is_cut_from(said, column)
            if is_cut and gini(column, said, self.positive) < 0:
                return f"{quoted(said.name)} says {quoted(self.positive)} where {name} is below 0.5"
        return ""

    def _runs_backwards(self, column: Profile) -> bool:
        is_long = len(column.whole) >= ENOUGH_ROWS
        return is_long and -gini(column, self.truth, self.positive) > 2 * MORE_THAN_CHANCE

    def _is_lower_score(self, column: Profile, predictions: Sequence[Profile]) -> bool:
        if reason := self._reason_to_turn(column, predictions):
            notice = f"{reason}, so a lower score means {quoted(self.positive)}."
            self.draft.reading.notices.append(notice)
            return True
        numbered = self._named_after(column, numbers=True)
        named = {*self._named_after(column, numbers=False)}
        named |= {label for label in numbered if not subject_of(column.name)}
        is_plain = column.stated_role or not (subject_of(column.name) or predictions)
        if named and self.positive not in named and gini(column, self.truth, self.positive) < 0:
            return self._ask(column, True, f"may be the score of the class {quoted(min(named))}")
        if not is_plain and self._runs_backwards(column):
            return self._ask(
                column, True, "may be a distance, or it may measure how normal an item is"
            )
        return False

    def _is_lower_code(self, column: Profile) -> bool:
        """For predictions of 0 and 1, or of −1 and 1, where the classes are written otherwise."""
        is_yes_no = is_yes_or_no(self.classes.keys)
        lower = is_yes_no and not is_yes(key_of(self.positive))
        says_yes = np.isin(column.sampled_keys, [k for k in column.keys if is_yes(plain_key(k))])
        if kappa(self.truth.is_class(self.positive), says_yes != lower) < 0:
            cause = "Outlier detectors write -1 for an anomaly. Label encoders number the classes"
            return self._ask(
                column, not lower, f"may use the opposite code. {cause} in alphabetical order"
            )
        if is_yes_no:
            self.draft.reading.notices.append(
                f"Outlier detectors write -1 for an anomaly. If {quoted(column.name)} does this "
                "too, its two classes were read in reverse."
            )
        return lower

    def _ask(self, column: Profile, lower: bool, cause: str) -> bool:
        """Asks the user to confirm this direction, and returns it."""
        text = (
            f"Does a {'lower' if lower else 'higher'} value in {quoted(column.name)} mean "
            f"{quoted(self.positive)}? In the usual direction, its results are worse than chance. "
            f"The column {cause}."
        )
        self.draft.ask("direction", text, column.name)
        return lower

    def choose(
        self, scores: Sequence[Profile], predictions: Sequence[Profile], given: Mapping[str, bool]
    ) -> dict[str, bool]:
        """Returns whether a lower value means positive, for each column that has a direction."""
        lower = {}
        for column in (*scores, *predictions):
            keys = [*map(plain_key, column.keys)]
            is_two_valued = len(self.classes.names) == 2 and keys and is_yes_or_no(keys)
            if column.name in given and (column in scores or is_two_valued):
                lower[column.name] = given[column.name]
            elif column in scores:
                lower[column.name] = self._is_lower_score(column, predictions)
            elif is_two_valued_code(column, self.classes):
                lower[column.name] = self._is_lower_code(column)
        # Turning only one of two reversed columns would make that one the winner.
        if any(lower[column.name] for column in scores):
            unturned = [each for each in scores if not (each.name in given or lower[each.name])]
            for column in filter(self._runs_backwards, unturned):
                lower[column.name] = self._ask(column, True, "may be reversed, as another is")
        return lower
