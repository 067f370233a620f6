"""Rules into one Prolog file that a person can read and plain `swipl` can load."""

from collections import defaultdict
from collections.abc import Sequence
from importlib.resources import files
from textwrap import fill

from subo.dsl.automaton import Automaton
from subo.dsl.clauses import ClauseWriter, clause, item_clause, item_list
from subo.dsl.logic import Call, Clause, HelperCall, Variable, Words
from subo.dsl.premise import Premise
from subo.dsl.program import Program
from subo.dsl.ruleset import RuleSet
from subo.dsl.syntax import IS_A, Rule
from subo.dsl.terms import atom, comment, compound, functor, listed

SECTIONS = ("Rules", "Helpers", "Axioms", "Patterns", "Words")
SHORT_LIST = 8


def compile_rules(ruleset: RuleSet) -> str:
    return ":- encoding(utf8).\n\n" + Compiler(ruleset.program).file(ruleset.rules)


class Compiler:
    """Remembers what it has written, so that a query can be added to a file that is already loaded."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.pending: dict[str, list[str]] = defaultdict(list)
        self.functors: dict[tuple[str, tuple[bool, ...]], str] = {}
        self.versions: dict[str, dict[tuple[str, ...], str]] = defaultdict(dict)
        self.tables: dict[Words, str] = {}
        self.translated: set[tuple[str, Words]] = set()
        self.items = 0

    def file(self, rules: Sequence[Rule]) -> str:
        for rule in rules:
            self.pending["Rules"].append(comment(f"{rule.name} ({rule.at})") + self.rule(rule))
        for stratum in self.program.strata.groups:
            self.pending["Axioms"] += [self.axiom(axiom) for axiom in stratum]
            self.pending["Axioms"].append(f"stratum({listed(atom(axiom.name) for axiom in stratum)}).\n")
        expansions = "".join(self.expansion(*pair) for pair in sorted(self.translated, key=str))
        parts = [
            included("preamble.pl") + self.declarations(),
            expansions,
            self.flush(),
            included("support.pl"),
        ]
        return "\n".join(filter(None, [*parts, included("patterns.pl")]))

    def query(self, number: int, premise: Premise) -> str:
        """`query(Number, Values)` for a deep premise, `pattern(Number, Starts)` for a shallow one."""
        if isinstance(premise.logic, Automaton):
            self.pattern(str(number), premise.logic, premise.variables)
        else:
            writer = self.writer(expands=False)
            values = listed(writer.term(Variable(name)) for name in premise.variables)
            goals = writer.goals(self.program.body(premise.logic))
            self.pending["Rules"].append(clause(compound("query", str(number), values), goals))
        return ":- style_check(-singleton).\n" + self.flush()

    def flush(self) -> str:
        sections = [(title, self.pending.pop(title)) for title in SECTIONS if title in self.pending]
        return "\n".join(f"%%% {title}\n\n" + "\n".join(texts) for title, texts in sections)

    def declarations(self) -> str:
        stored = ", ".join(f"{functor(name)}/{arity}" for name, arity in self.program.names.arities.items())
        lines = (f":- {declaration} {stored}." for declaration in ("dynamic", "multifile"))
        return "".join(
            fill(line, 100, subsequent_indent="    ", break_long_words=False) + "\n" for line in lines
        )

    def expansion(self, relation: str, words: Words) -> str:
        arc, concept = functor(relation), self.table(words)
        head = f"goal_expansion({arc}(X, Concept), ({arc}(X, Word), word_in(Concept, Word)))"
        return comment(f"{concept} stands for its translations too.") + clause(
            head, [f"Concept == {concept}"]
        )

    def rule(self, rule: Rule) -> str:
        writer = self.writer(expands=True)
        if rule.is_shallow:
            _, head, automaton = self.program.shallow[rule.name]
            self.pattern(atom(rule.name), automaton, [str(role) for role in head.arguments])
            goals = [f"language({rule.language})"] if rule.language else []
            goals.append(compound("pattern_concepts", atom(rule.name), *map(writer.term, head.arguments)))
        else:
            head = self.program.deep[rule.name].head
            goals = writer.goals(self.program.body(self.program.deep[rule.name]))
        return clause(conclusion(head, writer), [*goals, compound("by_rule", atom(rule.name))])

    def axiom(self, axiom: Clause) -> str:
        writer = self.writer(expands=False)
        head = compound("axiom", atom(axiom.name), writer.call(functor(axiom.head.name), axiom.head))
        return comment(str(axiom.at)) + clause(head, writer.goals(self.program.body(axiom)))

    def pattern(self, name: str, automaton: Automaton, roles: Sequence[str]) -> None:
        texts = [
            comment(automaton.pattern.at.text),
            f"pattern({name}, {item_list(automaton.starts, self.items)}).\n",
        ]
        for number, item in sorted(automaton.items.items()):
            texts.append(item_clause(number, item, self.items, roles, self.member_test))
        self.items += len(automaton.items)
        self.pending["Patterns"].append("".join(texts))

    def writer(self, expands: bool) -> ClauseWriter:
        translated = self.translated if expands else None
        return ClauseWriter(self.member_test, self.helper_functor, translated)

    def helper_functor(self, call: HelperCall) -> str:
        """A helper has a further version, such as 'KIND+-', where a call needs its goals in another order."""
        key = call.name, call.given
        if key not in self.functors:
            clauses = self.program.helpers[call.name]
            texts = tuple(self.headless(helper, call.given) for helper in clauses)
            versions = self.versions[call.name]
            if texts not in versions:
                mode = "".join("+" if is_given else "-" for is_given in call.given) if versions else ""
                name = versions[texts] = atom(call.name + mode)
                self.pending["Helpers"].append(comment(str(clauses[0].at)) + "".join(name + t for t in texts))
            self.functors[key] = versions[texts]
        return self.functors[key]

    def headless(self, helper: Clause, given: Sequence[bool]) -> str:
        writer = self.writer(expands=False)
        return clause(writer.call("", helper.head), writer.goals(self.program.body(helper, given)))

    def member_test(self, words: Words, variable: str) -> str:
        entries = words.entries
        if not words.label and len(entries) <= SHORT_LIST and not any(entry.language for entry in entries):
            return compound("memberchk", variable, listed(atom(entry.text) for entry in entries))
        return compound("word_in", self.table(words), variable)

    def table(self, words: Words) -> str:
        if words not in self.tables:
            label = self.tables[words] = atom(words.label or f"list {len(self.tables) + 1}")
            facts = (
                f"word_in({label}, {atom(text)}){f' :- language({language})' if language else ''}.\n"
                for text, language in words.entries
            )
            self.pending["Words"].append("".join(facts))
        return self.tables[words]


def conclusion(head: Call, writer: ClauseWriter) -> str:
    if head.name == IS_A:
        return writer.call("subo", head)
    return compound("proposes", atom(head.name), *map(writer.term, head.arguments))


def included(name: str) -> str:
    return files("subo.dsl").joinpath(name).read_text("utf-8")
