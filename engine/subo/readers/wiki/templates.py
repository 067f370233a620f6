"""What a template puts on the page, for those that stand in running text.

A dump does not expand templates. One that is not known here leaves a hole, so that
`Tiere wie {{unbekannt}} und Enten` is never read as if nothing had stood there.
"""

import re
from collections.abc import Callable

from subo.document import HOLE

Arguments = Callable[[int | str], str]
"""An argument's text by position or name; empty if it is not given."""

_NOTHING = re.compile(
    # Footnotes and editors' remarks
    r"sfn\w*|efn.*|refn|#tag|r|rp|ref|ref label|note|note label|fn|fnz|fußnote|anm|cn|fact"
    r"|.*\b(?:needed|inline|verification|source|sources|link|icon)\??|clarify|dubious|vague|update after"
    r"|when|who|whom|which|where|why|how|by whom|according to whom|or|weasel.*|peacock.*|cbignore|toter link"
    # Pronunciation
    r"|ipac?-.*|respell|pronunciation|pron-en|audio-ipa|listen"
    # What is not seen, or stands apart from the text
    r"|anchor|anker|0|-|clear.*|absatz|flagicon|zwj|shy|wbr|short description"
    r"|.*\binfobox\b.*|\w*taxobox|speciesbox"
    r"|use .*|pp-.*|defaultsort|sortierung|displaytitle|seitentitel|italic title|main|see also|further|about"
    r"|dieser artikel|begriffsklärungshinweis|weiterleitungshinweis|hauptartikel|siehe auch|toc.*"
)
_FIRST = re.compile(
    r"nowrap|nobr|nobreak|small|smaller|big|larger|sc|smallcaps|small caps|kapitälchen|em|strong"
    r"|tooltip|vanchor|visible anchor|nihongo2|iast|unicode|polytonic|polytonisch|linktext"
    r"|var|mvar|abbr|ill|interlanguage link.*"
    r"|flag|flagcountry|flagu|taxon|not a typo|proper name|sup|sub|keypress|taste|zahl|formatzahl"
    r"|lang-[a-z-]+|[a-z]{2,3}s(?:-[a-z]+)?"
)
_SECOND = re.compile(r"lang|langx|rtl-lang|script|color|farbe|audio|sortkey")
_SIGNS = {
    **dict.fromkeys(["nbsp", "thinsp", "spaces", "space", "nnbsp"], " "),
    **dict.fromkeys(["snd", "spnd", "snds", "spaced ndash", "dash"], " – "),
    **dict.fromkeys(["mdash", "mdashb", "emdash"], "—"),
    **{
        "okina": "ʻ",
        "ndash": "–",
        "endash": "–",
        "'": "’",
        "'s": "’s",
        "`": "’",
        "' \"": '’"',
        "\" '": '"’',
        "=": "=",
        "!": "|",
    },
}
_BOLD = re.compile(r"'{3,5}[^\n]{1,200}'{3,5}")
_SHIPS = {"hms", "uss", "sms", "rms", "ss", "mv", "ms", "hmas", "hmcs"}
_QUOTATIONS = {"zitat", "quote", "blockquote", "quotation", "cquote", "bquote"}
_RANGES = {"to", "and", "or", "by", "x", "-", "–"}
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905


def expand(name: str, argument: Arguments) -> str:
    name, _, value = name.partition(":")
    name = " ".join(name.replace("_", " ").split())
    key = name.lower()
    if key in _SIGNS:
        return _SIGNS[key]
    if key == "sic":
        return argument(1) + argument(2)
    if _NOTHING.fullmatch(key) and not key.startswith("interlanguage"):
        return ""
    return (value if key == "formatnum" else _text(name, key, argument)) or HOLE


def _text(name: str, key: str, argument: Arguments) -> str:
    if key in _SHIPS:
        return f"{key.upper()} {argument(1)}"
    if key in _QUOTATIONS:
        return f"\n\n{argument('text') or argument('Text') or argument('quote') or argument(1)}\n\n"
    if _SECOND.fullmatch(key):
        return argument(2) or argument("text")
    # German language templates end in a capital S: `{{enS|goose}}`.
    if _FIRST.fullmatch(key) and (not re.fullmatch(r"[a-z]{2,3}s", key) or name.endswith("S")):
        return argument(1)
    match key:
        case "nihongo" | "nihongo3" | "nihongo foot":
            return argument(1) or argument(3) or argument(2)
        case "transl" | "transliteration":
            return argument(3) or argument(2)
        case "zh" | "zh-full":
            return argument("p") or argument("c") or argument("t") or argument("s")
        case "sortname" | "ship":
            return f"{argument(1)} {argument(2)}"
        case '"':
            return f"„{argument('Text') or argument(1)}“"
        case "convert" | "cvt":
            return " ".join(map(argument, range(1, 5 if argument(2) in _RANGES else 3)))
        case "chem":
            return "".join(map(argument, range(1, 12)))
        case "circa" | "c.":
            return f"c. {argument(1)}"
        case "as of":
            return argument("alt") or f"{'as' if argument('lc') else 'As'} of {argument(1)}"
        case "birth date" | "death date" | "birth date and age" | "death date and age" | "start date":
            months = dict(enumerate(_MONTHS, 1))
            month = months.get(int(argument(2)), "") if re.fullmatch("[0-9]{1,2}", argument(2)) else ""
            return f"{argument(3)} {month} {argument(1)}".strip()
    # Whatever the template, an argument in bold is the article's subject.
    return next((text for text in map(argument, (1, 2)) if _BOLD.fullmatch(text)), "")
