"""The lessons in the order in which they are taught, and their names in links."""

from evallab.course.lessons import (
    accuracy,
    calibration,
    f_scores,
    luck,
    many_classes,
    naive_bayes,
    outcomes,
    precision_recall,
    rare_classes,
    roc,
    testing,
    threshold,
    ways,
)

LESSONS = (
    outcomes.LESSON,
    accuracy.LESSON,
    precision_recall.LESSON,
    f_scores.LESSON,
    naive_bayes.LESSON,
    threshold.LESSON,
    roc.LESSON,
    rare_classes.LESSON,
    many_classes.LESSON,
    ways.LESSON,
    testing.LESSON,
    luck.LESSON,
    calibration.LESSON,
)

# A link can also give a number, from 1. It keeps its lesson when the order above changes.
_NUMBERED = (
    *(outcomes, accuracy, precision_recall, f_scores, threshold, roc, rare_classes),
    *(many_classes, testing, luck, calibration, naive_bayes, ways),
)

LESSON_OF_LINK = {lesson.key: lesson for lesson in LESSONS} | {
    str(number): module.LESSON for number, module in enumerate(_NUMBERED, 1)
}
