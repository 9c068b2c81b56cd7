"""The page's longer explanations."""

CREDIT_LEAD = (
    "A model flags card holders who may miss their next payment. It was not told anyone's age or "
    "sex, and one threshold holds for all. Its errors still fall unevenly."
)

LIMITS = (
    (
        "Why the rates differ",
        "A gap names no cause. Groups can differ in what the model does see, in how they were "
        "treated before, and in who ended up in the data.",
    ),
    (
        "Whether the system is fair",
        "That depends on what a flag does to a person, and on which error matters. A gap does not "
        "prove unfairness, and equal rates do not rule it out.",
    ),
    (
        "Anything about one person",
        "These are averages over broad groups. They can hide gaps within a group, or where two "
        "groups cross.",
    ),
    (
        "That a small gap is real, or absent",
        "The intervals allow only for the luck of which items were tested. Where they overlap, "
        "there may still be a gap. Among many groups and thresholds, a few will lie apart by luck.",
    ),
)

CREDIT_LIMIT = (
    "Other people, places or times",
    "The data holds only people who had been given a card, in Taiwan in 2005. It records sex as "
    "male or female, and the age bands are our choice. No bank uses these models.",
)
