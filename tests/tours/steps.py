from evallab.tours.library import tours


def step_number(words, tour="data-science"):
    """Of the one step whose caption has these words."""
    steps = enumerate(tours().by_name[tour].steps, 1)
    (number,) = (at for at, step in steps if words in step.caption)
    return number
