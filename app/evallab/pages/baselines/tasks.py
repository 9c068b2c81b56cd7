"""Tasks to think of a baseline for, each with one answer."""

TASKS = {
    "Find the nouns in German text": (
        "Call every capitalised word a noun, as above. The first word of a sentence and names "
        "fool it, and a model has to earn its keep on those."
    ),
    "Find where sentences end": (
        "Split at every full stop, question mark and exclamation mark. That is right most of the "
        "time, so look at the hard cases: abbreviations, dates and quotations."
    ),
    "Spot fake news": (
        "Call every article genuine. If few are fake, accuracy is high and recall is 0. A tougher "
        "baseline judges by the website alone, without reading a word."
    ),
    "Tell a character's gender in plays of the 18th and 19th centuries": (
        "Count the cast lists first. If most roles are male, always answering male is well above "
        "one half, so a coin is too easy an opponent."
    ),
    "Name the part of speech that follows a determiner": (
        "Always answer noun. Words such as “the” are mostly followed by a noun, and otherwise "
        "often by an adjective. A uniform guess among all the tags would be far too weak."
    ),
    "Say which of three very unequal texts a sentence came from": (
        "Always name the longest text. Its accuracy is that text's share of the sentences, not "
        "one third. Macro F1 shows that it fails on the other two."
    ),
}
