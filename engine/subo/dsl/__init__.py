"""The rule language: loading, checking and compiling rules."""

from subo.dsl.compiler import compile_rules
from subo.dsl.loader import load_rules, parse_rules
from subo.dsl.names import format_concept, format_word
from subo.dsl.premise import Premise, parse_premise
from subo.dsl.ruleset import RuleSet, rule_digest
from subo.dsl.source import Problem, RuleError, RuleSyntaxError
from subo.dsl.syntax import Rule

__all__ = [
    "Premise",
    "Problem",
    "Rule",
    "RuleError",
    "RuleSet",
    "RuleSyntaxError",
    "compile_rules",
    "format_concept",
    "format_word",
    "load_rules",
    "parse_premise",
    "parse_rules",
    "rule_digest",
]
