"""Both error rates of the check that a text is in the run's language, and what the check costs.

python -m benchmarks.language_check
"""

import importlib
import time
from collections.abc import Iterator

from benchmarks.gold import DATA
from subo.document import Document, Language
from subo.readers import read_documents
from subo.readers.language import language_fault

OTHER: dict[Language, Language] = {"de": "en", "en": "de"}
THIRD_LANGUAGES = [
    "fr",
    "es",
    "it",
    "nl",
    "pt",
    "sv",
    "da",
    "nb",
    "pl",
    "cs",
    "fi",
    "tr",
    "ro",
    "ru",
    "el",
    "zh",
    "ja",
    "ar",
]


def first_sentence(text: str) -> str:
    """Roughly: up to the first full stop after a long word."""
    words = text.split()
    end = next((index for index, word in enumerate(words) if word.endswith(".") and len(word) > 5), 60)
    return " ".join(words[: end + 1])


def samples() -> Iterator[tuple[str, Language, list[str]]]:
    for path in sorted((DATA / "text").glob("*.jsonl.gz")):
        language: Language = "de" if path.name.startswith("de") else "en"
        texts = [document.text for document in read_documents([path]) if isinstance(document, Document)]
        name = path.name.split(".")[0]
        yield name, language, texts
        yield f"{name}, first sentences", language, [first_sentence(text) for text in texts]


def refused(texts: list[str], language: Language) -> int:
    return sum(language_fault(text, language) is not None for text in texts)


def main() -> None:
    print("| texts | count | refused in their own language | let through in the other | µs a text |")
    print("|---|---|---|---|---|")
    language_fault("Ceci est une phrase qui charge le modèle.", "de")
    for name, language, texts in samples():
        start = time.process_time()
        wrongly_refused = refused(texts, language)
        cost = (time.process_time() - start) / len(texts) * 1e6
        missed = len(texts) - refused(texts, OTHER[language])
        print(f"| {name} | {len(texts)} | {wrongly_refused} | {missed} | {cost:.0f} |")
    examples = [importlib.import_module(f"spacy.lang.{code}.examples").sentences for code in THIRD_LANGUAGES]
    for name, texts in [
        ("paragraphs", [" ".join(sentences) for sentences in examples]),
        ("sentences", [sentence for sentences in examples for sentence in sentences]),
    ]:
        missed_in = [f"{len(texts) - refused(texts, language)} as {language}" for language in OTHER]
        print(f"| {name} in {len(examples)} other languages | {len(texts)} | | {', '.join(missed_in)} | |")


if __name__ == "__main__":
    main()
