"""From the evidence and the user's judgements to the pair table.

Each claim is weighed in its sentence and set aside. Then the claims of a pair come together, with what
the corpus says about its words. Last, the words get their readings.
"""

from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import NamedTuple

from msgspec import msgpack

from subo.kb import KnowledgeBase
from subo.kb.judgements import Judgement, Key, Link, load_judgements
from subo.kb.pairs import PairRow, clear_pairs, store_pair, store_readings
from subo.lexicon.validation import Admission
from subo.pair import DEFAULT_MIN_SCORE, Kind
from subo.scoring.examination import Examiner, Finding
from subo.scoring.model import Model, probability, shipped_model, trained_model
from subo.scoring.proposers import bounds, in_company
from subo.scoring.readings import Readings, reading
from subo.scoring.survey import Survey

_SENTENCES_COUNTED = 3
"""A mistake of the parser or of a rule repeats too, so repetition may only do so much for a pair."""

_MOST = 0.999
"""Only a person's verdict gives 0 or 1."""


class Weighed(NamedTuple):
    """A claim without its sentence."""

    link: Link
    phrase: str
    is_name: bool = False
    insists: bool = False
    is_backwards: bool = False
    log_odds: float = 0.0
    bounds: tuple[float, float] = (0.0, 0.0)
    """The estimate goes from the one to the other as the model's probability goes from 0 to 1."""
    sentence: int = 0
    text_hash: int = 0
    support: tuple[tuple[str, int, int, int, int, str], ...] = ()

    def estimate(self, corpus_log_odds: float) -> float:
        low, high = self.bounds
        return low + (high - low) * probability(self.log_odds + corpus_log_odds)


_DECODER = msgpack.Decoder(Weighed)


def rescore(kb: KnowledgeBase, model: Model | None = None) -> None:
    """Build the pair table anew, with the shipped model unless another is given."""
    with kb.transaction(), closing(Survey()) as survey:
        _Scoring(kb, model or shipped_model(), survey).run()


class _Scoring:
    def __init__(self, kb: KnowledgeBase, model: Model, survey: Survey) -> None:
        self.connection, self.survey = kb.connection, survey
        self.examiner = Examiner(kb)
        self.model = in_company(model, self.examiner.proposers).plus(trained_model(kb))
        self.readings = Readings(survey.scratch)
        self.judgements = {each.link.key: each for each in load_judgements(kb.connection)}

    def run(self) -> None:
        for finding in self.examiner.findings(self.survey):
            self.survey.add_claim(finding.claim.link.key, msgpack.encode(self._weigh(finding)))
        self.survey.count()
        clear_pairs(self.connection)
        for key, claims in self.survey.claims_by_pair():
            self._store_stated(key, map(_DECODER.decode, claims))
        for judgement in self.judgements.values():
            self._store_unstated(judgement)
        store_readings(self.connection, self.readings.others())

    def _weigh(self, finding: Finding) -> Weighed:
        stored, claim, model = finding.stored, finding.claim, self.model
        return Weighed(
            claim.link,
            claim.hypernym.phrase if claim.hypernym.noun.text == claim.link.hypernym else claim.link.hypernym,
            finding.is_name,
            finding.insists,
            finding.is_backwards,
            model.bias + model.weigh(finding.cues),
            bounds(claim.proposers, model),
            stored.id,
            hash(stored.sentence.text),
            tuple(
                (rule, *lower.term[1:], *upper.noun[1:], upper.phrase)
                for rule, lower, upper, _ in claim.proposals
            ),
        )

    def _store_stated(self, key: Key, claims: Iterable[Weighed]) -> None:
        corpus = self.model.weigh(self.survey.cues(key))
        ranked = [(claim.estimate(corpus), claim) for claim in claims]
        ranked.sort(key=lambda each: (-each[0], each[1].link, each[1].phrase))
        names = sum(claim.is_name for _, claim in ranked)
        best = ranked[0][1]._replace(
            is_name=2 * names > len(ranked),
            insists=any(claim.insists for _, claim in ranked),
            is_backwards=all(claim.is_backwards for _, claim in ranked),
        )
        support = [
            (claim.sentence, *row, round(estimate, 3)) for estimate, claim in ranked for row in claim.support
        ]
        self._store(best, _combine(ranked), self.judgements.pop(key, None), support)

    def _store_unstated(self, judgement: Judgement) -> None:
        link = judgement.link
        self._store(Weighed(link, link.hypernym), 0, judgement, [])

    def _store(
        self,
        claim: Weighed,
        estimate: float,
        judgement: Judgement | None,
        support: Sequence[tuple[object, ...]],
    ) -> None:
        link = claim.link
        lower, upper, relation = link.key
        if lower == upper:  # as after the user has merged the two words
            return
        kind = (judgement and judgement.kind) or self._kind(claim)
        is_name = kind == "instance"
        admission = self._admit(claim, is_name) if relation == "SUB0" else Admission()
        readings = reading(lower, is_name), reading(upper, is_name=False)
        verdict = judgement.verdict if judgement else None
        row = PairRow(link, claim.phrase, kind, *readings, estimate, admission.objection, verdict)
        pair = store_pair(self.connection, row, support)
        counts = estimate >= DEFAULT_MIN_SCORE if support else verdict == "accepted"
        entry = self.examiner.lexicon.entry
        is_listed = not is_name and bool(entry(link.hyponym).sure_readings)
        self.readings.add(pair, "hyponym", lower, is_name, is_listed, admission.hyponym_mask, counts)
        is_listed = bool(entry(link.hypernym).sure_readings)
        self.readings.add(pair, "hypernym", upper, False, is_listed, admission.hypernym_mask, counts)

    def _kind(self, claim: Weighed) -> Kind:
        """In "City is a term" the word is a name for itself, so that Berlin does not become a term."""
        lexicon, (hyponym, hypernym, relation) = self.examiner.lexicon, claim.link
        is_mentioned = (
            relation == "SUB0"
            and lexicon.entry(hypernym).is_metaclass
            and not lexicon.entry(hyponym).is_metaclass
            and not lexicon.is_under(hyponym, hypernym)
        )
        return "instance" if claim.is_name or is_mentioned else "subclass"

    def _admit(self, claim: Weighed, is_name: bool) -> Admission:
        admission = self.examiner.validator.admit(*claim.link[:2], is_name, claim.insists)
        if claim.is_backwards and not admission.objection:
            return Admission("in a close apposition the class noun stands first")
        return admission


def _combine(ranked: list[tuple[float, Weighed]]) -> float:
    """The odds of the best claims add up. Copies of one sentence count once."""
    best: dict[int, float] = {}
    for estimate, claim in ranked:
        best.setdefault(claim.text_hash, min(estimate, _MOST))
        if len(best) == _SENTENCES_COUNTED:
            break
    odds = sum(estimate / (1 - estimate) for estimate in best.values())
    return min(max(round(odds / (1 + odds), 3), round(1 - _MOST, 3)), _MOST)
