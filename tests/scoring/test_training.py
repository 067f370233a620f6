import random
from statistics import fmean

import pytest
from claim_samples import claims_kb, links, saved, subo

from subo.errors import SuboError
from subo.kb import KnowledgeBase
from subo.review import Review
from subo.scoring import rescore, train, untrain
from subo.scoring.fitting import Example, fit
from subo.scoring.model import Model, probability


def judged(accepted, rejected):
    claims = [f"{rule}{number} < tool | {rule}" for rule in ("mine", "loose") for number in range(20)]
    kb = claims_kb("en", *claims)
    with Review(kb) as review:
        for number in range(accepted):
            review.accept(f"mine{number}", "tool")
        for number in range(rejected):
            review.reject(f"loose{number}", "tool")
    return kb


def test_training_carries_verdicts_over_to_the_rest_until_it_is_undone():
    kb = judged(12, 12)
    assert len(links(kb)) == 28
    assert train(kb) == (12, 12, ["loose", "mine"])
    rescore(kb)
    assert sorted(links(kb)) == sorted(f"mine{number} < tool" for number in range(20))
    untrain(kb)
    assert len(links(kb)) == 28


@pytest.mark.parametrize(("accepted", "rejected"), [(0, 0), (6, 6), (20, 0), (0, 20), (19, 4)])
def test_too_few_judgements(accepted, rejected):
    with pytest.raises(SuboError, match=f"{accepted} accepted and {rejected} rejected"):
        train(judged(accepted, rejected))


def test_the_command_keeps_the_model_in_the_knowledge_base(tmp_path):
    path = saved(judged(10, 10), tmp_path / "kb.db")
    assert "now prints 20 pairs, before 30" in subo("train", path).stderr
    with KnowledgeBase.open(path) as kb:
        assert kb.setting("scorer")["format"] == 1


def test_scores_are_the_probabilities_that_made_the_data():
    generator = random.Random(1)
    chances = {"rule:a": 0.9, "rule:b": 0.6, "rule:c": 0.2}
    examples = [
        Example({cue: 1}, generator.random() < chance, f"{cue}{number}")
        for cue, chance in chances.items()
        for number in range(600)
    ]
    model = fit(examples, Model(), {})
    assert {cue: probability(model.bias + model.weigh({cue: 1})) for cue in chances} == pytest.approx(
        chances, abs=0.06
    )


def test_a_correctness_rate_does_not_leak_its_own_label():
    generator = random.Random(2)
    examples = [
        Example({f"rate:hypernym w{n // 2}": 1}, generator.random() < 0.5, str(n)) for n in range(800)
    ]
    model = fit(examples, Model(), {})
    assert fmean(abs(model.weigh(example.cues)) for example in examples) < 0.15


def test_verdicts_without_a_pattern_hardly_move_a_sure_model():
    generator = random.Random(3)
    examples = [Example({f"cue:{generator.randrange(8)}": 1}, n % 2 == 0, str(n)) for n in range(24)]
    correction = fit(examples, Model(weights={"cue:sure": 4}), {})
    assert max(abs(correction.bias + correction.weigh(example.cues)) for example in examples) < 0.5
