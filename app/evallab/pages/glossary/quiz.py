"""Pick a case, pick an answer, and read why it does or does not suit."""

from evallab.host.elements import block, choices, current_link, html, tag
from evallab.pages.glossary.cases import Quiz


def show_quiz(quiz: Quiz, case_parameter: str, answer_parameter: str) -> None:
    link = current_link()
    chosen = link.choice(case_parameter, quiz.cases, next(iter(quiz.cases)))
    answer = link.choice(answer_parameter, quiz.options, "")
    case = quiz.cases[chosen]

    def changes_for(other: str) -> dict[str, str | None]:
        return {case_parameter: other, answer_parameter: None}

    if not answer:
        feedback = tag("span", "Choose one, to see whether it suits and why.", class_="note")
    elif answer == case.best:
        feedback = tag("b", "This suits. ", class_="suits") + case.reasons[answer]
    else:
        feedback = tag("b", "Not the best here. ") + case.reasons[answer]

    titles = {key: each.title for key, each in quiz.cases.items()}
    pick = f"Pick a {case_parameter}"
    choices(pick, case_parameter, titles, chosen, labelled=False, changes=changes_for)
    with block(f"tinted-case-{case_parameter}"):
        html(tag("p", case.story, class_="story"))
        pick = f"Pick a {answer_parameter}"
        choices(pick, answer_parameter, quiz.options, answer or None, labelled=False)
        html(tag("p", feedback, class_="feedback", role="status"))
