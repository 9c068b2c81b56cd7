"""Hold a test's recall and specificity, drag the prevalence, and watch precision change."""

from evallab.host.elements import current_link, heading, lead, note, show, try_this, waits
from evallab.pages.base_rates.populations import tests_bulk, tests_by_letter
from evallab.pages.base_rates.prompts import prompts
from evallab.widgets.core.payload import Widget

heading()
link, real_tests = current_link(), tests_by_letter()
letter = link.choice("test", real_tests, "A")
own = {key: link.thousandths(key, 0, 1) for key in ("recall", "specificity")}
choice = {key: None if value is None else float(value) for key, value in own.items()}
prevalence = float(link.thousandths("prevalence", 0.001, 0.999) or 0.05)
link.choice("at", ["working"], "")

lead(
    "We test 1,000 people. The prevalence is the share who have antibodies. "
    "How many positive results are correct?"
)
start = {
    "choice": {"test": letter, **choice},
    "population": {"prevalence": prevalence, "reviewer": int(link.flag("reviewer")) or None},
}
show(Widget("pages/base_rates/prevalence", start, tests_bulk()))

try_this(*prompts())
with waits("test"):
    note(
        real_tests[letter].story,
        " In medicine, recall is called sensitivity. The 95% intervals are Wilson intervals.",
    )
    note(
        "A real test has two dashed curves. The lower curve uses the low ends of both intervals, "
        "and the upper curve uses the high ends. The range between them is not a 95% interval. "
        "In real life, recall and specificity can also change from one group of people to "
        "another, for example when the illness is milder."
    )
    note(real_tests[letter].credit)
