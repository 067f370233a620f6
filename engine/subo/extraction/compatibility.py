"""A knowledge base has one language, one parser model and one rule set. An empty one takes any."""

import logging

from subo.errors import SuboError
from subo.extraction.tasks import Recipe
from subo.kb import KnowledgeBase
from subo.kb.database import store_settings

log = logging.getLogger(__name__)


def adopt_recipe(kb: KnowledgeBase, recipe: Recipe) -> None:
    if not kb.connection.execute("SELECT 1 FROM documents").fetchone():
        rules = recipe.rules.to_data()
        store_settings(kb.connection, language=recipe.language, rules=rules, model=None, subo=recipe.version)
        kb.language, kb.rules = recipe.language, recipe.rules
    if kb.language != recipe.language:
        raise SuboError(
            f"{kb.path} holds text in the language {kb.language}; {recipe.language} needs a knowledge base"
            " of its own"
        )
    if kb.rules.fingerprint != recipe.rules.fingerprint:
        raise SuboError(
            f"{kb.path} was made with other rules. Give the same --rules as then, or first change it over to"
            f" these: subo apply {kb.path} [--rules ...]"
        )
    if (began := kb.setting("subo")) != recipe.version:
        log.warning("%s: subo %s built its networks, and may have built them differently", kb.path, began)


def adopt_model(kb: KnowledgeBase, model: str | None) -> None:
    """Each batch is checked, because the machines of a cluster may have different versions of a model."""
    if model and not kb.model:
        store_settings(kb.connection, model=model)
    elif model and model != kb.model:
        raise SuboError(
            f"{kb.path} was parsed with the model {kb.model}, not {model}. Give that one with --model, or"
            " extract into a new knowledge base"
        )
