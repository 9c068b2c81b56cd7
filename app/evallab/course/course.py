"""The lessons in order. `lesson=1` in a link is the first, so a new one goes at the end."""

from evallab.course.lessons import (
    accuracy,
    calibration,
    f_scores,
    luck,
    many_classes,
    outcomes,
    precision_recall,
    rare_classes,
    roc,
    testing,
    threshold,
)

LESSONS = (
    outcomes.LESSON,
    accuracy.LESSON,
    precision_recall.LESSON,
    f_scores.LESSON,
    threshold.LESSON,
    roc.LESSON,
    rare_classes.LESSON,
    many_classes.LESSON,
    testing.LESSON,
    luck.LESSON,
    calibration.LESSON,
)
