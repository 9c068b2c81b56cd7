"""Tasks to think of a baseline for, each with one answer."""

TASKS = {
    "Find the nouns in German text": (
        "Predict “noun” for every word that starts with a capital letter. This rule is wrong for "
        "names, and often for the first word of a sentence. A model must do better on those words."
    ),
    "Find where sentences end": (
        "End a sentence at every full stop, question mark and exclamation mark. This is usually "
        "correct. So look at the hard cases: abbreviations, dates and quotations."
    ),
    "Find fake news": (
        "Predict that every article is real. If few articles are fake, accuracy is high and recall "
        "is 0. A stronger baseline looks only at which website the article is from."
    ),
    "Predict a character's gender in plays from the 18th and 19th centuries": (
        "First count the men and women in the lists of characters. If most are men, always predict "
        "“male”. Its accuracy is then above one half, so flipping a coin is too weak a baseline."
    ),
    "Predict the part of speech after a determiner": (
        "Always predict “noun”. After a word such as “the”, the next word is usually a noun. If "
        "not, it is often an adjective. A uniform guess among all the tags is much too weak."
    ),
    "Predict which of three texts a sentence is from, if one text is much longer": (
        "Always predict the longest text. The accuracy is that text's share of the sentences, and "
        "not one third. But its recall is 0 for the other two texts."
    ),
}
