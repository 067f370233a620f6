"""Fitting the scorer to the user's judgements."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import closing
from typing import NamedTuple

import msgspec

from subo.errors import SuboError
from subo.kb import KnowledgeBase
from subo.kb.database import store_settings
from subo.kb.judgements import Key, load_judgements
from subo.scoring.examination import Examiner, Finding
from subo.scoring.model import Model, shipped_model
from subo.scoring.proposers import in_company
from subo.scoring.rescoring import rescore
from subo.scoring.survey import Survey

FEWEST_JUDGEMENTS = 20
FEWEST_OF_A_KIND = 5
"""Of accepted pairs, of rejected pairs, and of the pairs of a rule before its own record counts."""


class Training(NamedTuple):
    accepted: int
    rejected: int
    new_rules: list[str]
    """The rules that were judged often enough to be scored by their record from now on."""


def train(kb: KnowledgeBase) -> Training:
    """Fit the scorer to the judgements, keep it in the knowledge base, and score all pairs again."""
    from subo.scoring.fitting import Example, fit

    verdicts = {each.link.key: each.verdict == "accepted" for each in load_judgements(kb.connection)}
    examiner = Examiner(kb)
    base = in_company(shipped_model(), examiner.proposers)
    findings = find_labelled(examiner, lambda finding: finding.claim.link.key in verdicts)
    best = _best_of_each_pair(findings, base)
    accepted = sum(verdicts[key] for key in best)
    _check_counts(accepted, len(best) - accepted)
    examples = [Example(finding.cues, verdicts[key], str(key)) for key, finding in best.items()]
    seen = _rules_seen(best.values())
    new_rules = {digest: name for digest, name in seen.items() if digest not in base.rules}
    _install(kb, fit(examples, base, new_rules))
    return Training(accepted, len(best) - accepted, sorted(new_rules.values()))


def untrain(kb: KnowledgeBase) -> None:
    """Go back to the shipped scorer. The judgements stay."""
    _install(kb, Model())


def find_labelled(examiner: Examiner, is_labelled: Callable[[Finding], bool]) -> list[Finding]:
    """The chosen claims, with the cues of the corpus beside those of their sentence."""
    with closing(Survey()) as survey:
        chosen = []
        for finding in examiner.findings(survey):
            survey.add_claim(finding.claim.link.key)
            if is_labelled(finding):
                chosen.append(finding)
        survey.count()
        return [each._replace(cues=each.cues | survey.cues(each.claim.link.key)) for each in chosen]


def _rules_seen(findings: Iterable[Finding]) -> dict[str, str]:
    counts = Counter(proposer for finding in findings for proposer in finding.claim.proposers)
    return {rule.digest: rule.name for rule, count in counts.items() if count >= FEWEST_OF_A_KIND}


def _best_of_each_pair(findings: list[Finding], model: Model) -> dict[Key, Finding]:
    """A verdict on a pair is taken as one on its best sentence, which is the one that review shows."""
    ranked = sorted(findings, key=lambda finding: (model.weigh(finding.cues), finding.stored.sentence.text))
    return dict(sorted({finding.claim.link.key: finding for finding in ranked}.items()))


def _check_counts(accepted: int, rejected: int) -> None:
    if accepted + rejected < FEWEST_JUDGEMENTS or min(accepted, rejected) < FEWEST_OF_A_KIND:
        raise SuboError(
            f"too few judgements to train on: {accepted} accepted and {rejected} rejected pairs that the text"
            f" states. It takes {FEWEST_JUDGEMENTS}, with at least {FEWEST_OF_A_KIND} of each kind;"
            " `subo review` collects them"
        )


def _install(kb: KnowledgeBase, model: Model) -> None:
    with kb.transaction():
        store_settings(kb.connection, scorer=msgspec.to_builtins(model))
        rescore(kb)
