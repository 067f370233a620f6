"""Train the shipped scorer: `python -m scripts.scorer`. Run it after any change to the built-in rules."""

from pathlib import Path

import subo.scoring
from scripts.scorer.training import all_samples, train_model
from subo.dsl import load_rules

rules = load_rules()
examples = [example for sample in all_samples(rules) for example in sample.examples()]
model = train_model(examples, rules)
Path(subo.scoring.__file__).with_name("model.json").write_text(model.dumps() + "\n", "utf-8")
print(f"{len(examples)} claims, {len(model.weights)} weights, {len(model.rules)} rules")
