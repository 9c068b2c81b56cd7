"""Pick a case, pick an answer, and read why it is or is not the best."""

from evallab.host.elements import choices, current_link, html, tag
from evallab.pages.glossary.cases import Case, Quiz


def show_case(quiz: Quiz, parameter: str, answer_parameter: str) -> Case:
    """Returns the link's case. Choosing another one clears the answer."""
    chosen = current_link().choice(parameter, quiz.cases, next(iter(quiz.cases)))
    case = quiz.cases[chosen]

    def changes_for(other: str) -> dict[str, str | None]:
        return {parameter: other, answer_parameter: None}

    titles = {key: each.title for key, each in quiz.cases.items()}
    choices(f"Pick a {parameter}", parameter, titles, chosen, labelled=False, changes=changes_for)
    errors = (
        tag("p", tag("span", f"Error {number}", class_="note"), tag("b", error), result)
        for number, (error, result) in enumerate(case.errors, 1)
    )
    story = tag("p", case.story, class_="story")
    html(story, bool(case.errors) and tag("div", *errors, class_="errors"), style="stack")
    return case


def show_answers(quiz: Quiz, case: Case, parameter: str) -> None:
    answer = current_link().choice(parameter, quiz.options, "")
    if not answer:
        feedback = tag("span", "Choose one. You will see if it is the best choice.", class_="note")
    elif answer == case.best:
        feedback = tag("b", "This is the best choice. ", class_="suits") + case.reasons[answer]
    else:
        feedback = tag("b", "Not the best choice. ") + case.reasons[answer]
    choices(f"Which {parameter} would you use?", parameter, quiz.options, answer or None)
    html(tag("p", feedback, class_="feedback", role="status"))
