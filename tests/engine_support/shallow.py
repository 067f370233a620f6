"""Random shallow patterns as nested tuples, their text, and every way in which they match."""

from engine_support.sentences import tagged

WORDS = ("and", "other", "of")
NOUNS = ("ant", "bee", "cat", "dog")


def random_sentence(random):
    def piece():
        noun = random.choice(NOUNS)
        return random.choice([*WORDS, f"[{noun}]", f"[other {noun}]", f"[{noun}/NNP]"])

    return tagged(" ".join(piece() for _ in range(random.randint(1, 7))))


def random_piece(random, depth=2, captures=("a1", "a2", None)):
    def inner(captures=captures):
        return random_piece(random, depth - 1, captures)

    kinds = ["word"] * 3 + ["np"] * 2 + ["any", "other_than", "edge"]
    match random.choice(kinds + ["series", "choice", "repeat", "repeat", "repeat", "ahead"] * (depth > 0)):
        case "word" | "other_than" as kind:
            return (kind, random.choice(WORDS))
        case "np":
            return ("np", random.choice(captures), random.choice((None, None, "name", "noun")))
        case "any":
            return ("any",)
        case "edge":
            return (random.choice("^$"),)
        case "series" | "choice" as kind:
            return (kind, inner(), inner())
        case "repeat":
            return ("repeat", inner(), *random.choice([(0, 1), (0, None), (1, None), (0, 2), (2, 3)]))
        case "ahead":
            return (random.choice("&!"), inner([None]))


def random_pattern(random):
    parts = [
        ("np", "a1", None),
        ("np", "a2", None),
        *(random_piece(random) for _ in range(random.randint(1, 3))),
    ]
    return ("series", *random.sample(parts, len(parts)))


def text_of(pattern):
    match pattern:
        case ("word", word):
            return f'"{word}"'
        case ("other_than", word):
            return f'[form != "{word}"]'
        case ("np", capture, kind):
            return (f"{capture}:" if capture else "") + (f"NP[kind = {kind}]" if kind else "NP")
        case ("any",):
            return "[]"
        case ("series" | "choice" as kind, *parts):
            return "(" + (" " if kind == "series" else " | ").join(map(text_of, parts)) + ")"
        case ("repeat", part, least, most):
            return f"({text_of(part)})" + (f"{{{least},{most}}}" if most else "*+"[least])
        case (sign, part):
            return f"{sign}({text_of(part)})"
    return pattern[0]


def ways(pattern, sentence, state):
    """The states after the pattern: the position, whether a token was taken last, and the captures."""
    at, after_token, captures = state
    form = sentence.tokens[at].form if at < len(sentence.tokens) else None
    match pattern:
        case ("word", word) if form == word:
            return {(at + 1, True, captures)}
        case ("other_than", word) if form and form != word:
            return {(at + 1, True, captures)}
        case ("any",) if form:
            return {(at + 1, True, captures)}
        case ("^",) if at == 0:
            return {state}
        case ("$",) if not form:
            return {state}
        case ("&" | "!" as sign, part) if bool(ways(part, sentence, state)) == (sign == "&"):
            return {state}
        case ("np", capture, kind):
            return {
                (m.stop, False, captures | {(capture, m)})
                for m in sentence.network.mentions
                if m.first == at or (after_token and m.first < at < m.stop)
                if kind in (None, "name" if m.is_name else "noun")
            }
        case ("choice", *parts):
            return {new for part in parts for new in ways(part, sentence, state)}
        case ("series", *parts):
            states = {state}
            for part in parts:
                states = {new for old in states for new in ways(part, sentence, old)}
            return states
        case ("repeat", part, least, most):
            times = range(least, (most or len(sentence.tokens)) + 1)
            return {new for n in times for new in ways(("series", *[part] * n), sentence, state)}
    return set()


def naive_pairs(pattern, sentence):
    starts = [(at, False, frozenset()) for at in range(len(sentence.tokens) + 1)]
    matches = [captures for start in starts for _, _, captures in ways(pattern, sentence, start)]
    return {
        (hyponym, hypernym)
        for captures in matches
        for first, hyponym in captures
        for second, hypernym in captures
        if (first, second) == ("a1", "a2") and hyponym.concept != hypernym.concept
    }
