"""The page's longer explanations."""

CREDIT_LEAD = (
    "A model predicts who will not pay their next card bill (“default”). It never saw age or sex, "
    "and uses one threshold for everyone. But its errors differ between groups."
)

LIMITS = (
    (
        "Why the rates differ",
        "A difference does not tell us its cause. The groups can differ in the data that the "
        "model sees. They may have been treated differently in the past. And some people may be "
        "missing from the data.",
    ),
    (
        "Whether the system is fair",
        "That depends on what happens to a person who is predicted positive, and on which error "
        "is worse. A difference does not prove that the system is unfair. Equal rates do not "
        "prove that it is fair.",
    ),
    (
        "Anything about one person",
        "The rates are averages over large groups. They can hide differences inside a group, for "
        "example between young women and older women.",
    ),
    (
        "Whether a small difference is real",
        "The intervals only show how much the result depends on which items were tested. If they "
        "overlap, there may still be a difference. With many groups and thresholds, a few "
        "intervals will fail to overlap only by chance.",
    ),
)

CREDIT_LIMIT = (
    "Other people, places or times",
    "The data only includes people who had a credit card in Taiwan in 2005. It records sex as "
    "male or female. We chose the age groups. No bank uses these models.",
)
