"""Random deep rules as nested tuples, their text, and what they mean by the definitions in docs/rules.md.

The naive matcher tries every node for every variable. It shares no code with the compiler.
"""

from functools import cache
from itertools import combinations, count, product

from engine_support.sentences import network

NODES = ("c1", "c2", "c3", "c4")
CONCEPTS = ("ant.1.1", "bee.1.1", "cat.1.1", "cat.0")
LINKS = ("ARG1", "ATTCH")
DETERMINERS = ("definite", "none", "negative")
SETS = {"@bugs": {"en": ("ant.1.1", "bee.1.1"), "de": ("bee.1.1", "cat.1.1", "cat.0")}}
PRELUDE = 'words bugs = "bee" | en("ant") | de("Cat")\n'
WILDCARDS = count()


def random_network(random):
    facts = [f"{random.choice(('SUB', 'PRED'))} {node} {random.choice(CONCEPTS)}" for node in NODES]
    facts += [
        f"{random.choice(LINKS)} {' '.join(random.choices(NODES, k=2))}" for _ in range(random.randint(2, 7))
    ]
    facts += [f"PROP {random.choice(NODES)} {random.choice(CONCEPTS)}" for _ in range(random.randint(0, 2))]
    facts += [f"{node}.det = {random.choice(DETERMINERS)}" for node in NODES if random.random() < 0.7]
    return network(";".join(facts), random.choice(("de", "en")))


def random_condition(random, names, relations, depth=2):
    x, y = random.sample(names, 2)

    def inner():
        return random_condition(random, names, relations, depth - 1)

    kinds = ["arc"] * 6 + ["word", "wild", "path", "attribute", "agree", "compare", "language"]
    match random.choice(kinds + ["and", "or", "or", "not", "not", "optional"] * (depth > 0)):
        case "arc":
            return ("arc", random.choice(relations), x, y)
        case "word":
            return ("arc", random.choice(("SUB", "PROP")), x, random.choice((*CONCEPTS, "@bugs")))
        case "wild":
            return ("arc", random.choice(relations), x, f"_w{next(WILDCARDS)}")
        case "path":
            return ("path", tuple(random.sample(LINKS, random.randint(1, 2))), random.randint(0, 2), 2, x, y)
        case "attribute":
            test = ("attribute", x, tuple(random.sample(DETERMINERS, random.randint(1, 2))))
            return random.choice([test, ("not", test)])
        case "agree":
            return ("agree", x, y)
        case "compare":
            return (random.choice(("=", "!=")), x, y)
        case "language":
            return ("language", random.choice(("de", "en")))
        case "and" | "or" as junction:
            return (junction, inner(), inner())
        case scope:
            return (scope, inner())


def random_program(random):
    """Helpers, axioms and a rule, each as (name, head arguments, premise)."""

    def premise(names, relations, *anchors):
        extra = [random_condition(random, names, relations) for _ in range(random.randint(0, 2))]
        return ("and", *random.sample([*anchors, *extra], len(anchors) + len(extra)))

    def link(relations, *ends):
        return ("arc", random.choice(relations), *random.sample(ends, 2))

    stored = (*LINKS, "NEAR")
    every = (*stored, "LINK")
    helpers = [
        ("LINK", ("x", "y"), premise("xyz", stored, random_condition(random, "xy", stored, 1))) for _ in "12"
    ]
    heads = ("NEAR", random.choice(stored))
    axioms = [
        (
            head,
            ("x", "y"),
            premise("xyz", LINKS, link(LINKS, "x", "z"), link(random.choice((stored, every)), "z", "y")),
        )
        for head in heads
    ]
    nouns = (("or", ("arc", "SUB", n, c), ("arc", "PRED", n, c)) for n, c in (("d", "a1"), ("f", "a2")))
    return helpers, axioms, ("SUB0", ("a1", "a2"), premise("dfg", every, *nouns, link(every, "d", "f")))


def text_of(condition):
    match condition:
        case ("arc", relation, x, y):
            return f"{relation}({x}, {'_' if y.startswith('_') else y})"
        case ("path", relations, least, most, x, y):
            name = f"({'|'.join(relations)})" if relations[1:] else relations[0]
            return f"{name}{{{least},{most}}}({x}, {y})"
        case ("attribute", x, values):
            return f"{x}.det = ({' | '.join(values)})"
        case ("not", ("attribute", x, values)):
            return f"{x}.det != ({' | '.join(values)})"
        case ("agree", x, y):
            return f"{x}.det = {y}.det"
        case ("language", code):
            return f"language({code})"
        case ("=" | "!=" as sign, x, y):
            return f"{x} {sign} {y}"
        case ("and" | "or" as junction, *parts):
            return "(" + (" & " if junction == "and" else " | ").join(map(text_of, parts)) + ")"
        case (scope, part):
            return f"{scope} {text_of(part)}"


def program_text(helpers, axioms, rule):
    openings = ["define"] * len(helpers) + [f"axiom x{i}:" for i in range(len(axioms))] + ["rule r:"]
    clauses = zip(openings, (*helpers, *axioms, rule), strict=True)
    return PRELUDE + "".join(
        f"{o} {name}({', '.join(head)}) <- {text_of(p)}\n" for o, (name, head, p) in clauses
    )


def branches(condition):
    """The premise as alternatives, each a list of conditions without & and |."""
    match condition:
        case ("and", *parts):
            return [[c for branch in choice for c in branch] for choice in product(*map(branches, parts))]
        case ("or", *parts):
            return [branch for part in parts for branch in branches(part)]
    return [[condition]]


def variables(condition):
    match condition:
        case ("arc", _, *ends) | ("path", _, _, _, *ends) | ("agree" | "=" | "!=", *ends):
            return [end for end in ends if "." not in end and "@" not in end]
        case ("attribute", x, _):
            return [x]
    return []


def relations_read(condition, helpers, denied=False):
    match condition:
        case ("arc", "LINK", _, _):
            return {read for _, _, premise in helpers for read in relations_read(premise, helpers, denied)}
        case ("arc", relation, _, _):
            return {(relation, denied)}
        case ("path", relations, *_):
            return {(relation, denied) for relation in relations}
        case ("and" | "or" | "not" | "optional" as kind, *parts):
            return {
                r for p in parts for r in relations_read(p, helpers, denied or kind in ("not", "optional"))
            }
    return set()


class NaiveMatcher:
    def __init__(self, helpers, axioms, sentence):
        self.helpers = helpers
        self.language = sentence.language
        self.arcs = set(sentence.network.arcs)
        self.determiners = {a.node: a.value for a in sentence.network.attributes}
        self.reflexive = set()
        for _ in range(4):
            self.reflexive |= {
                n for n, (x, y), p in (*helpers, *axioms) if (x, y) in self.may_equal(p, set())
            }
        self.chain(axioms)

    def chain(self, axioms):
        levels = {}
        for head, _, premise in axioms * 4:
            reads = relations_read(premise, self.helpers)
            levels[head] = max(levels.get(head, 0), *(levels.get(r, 0) + denied for r, denied in reads))
        for level in sorted(set(levels.values())):
            chosen = [axiom for axiom in axioms if levels[axiom[0]] == level]
            while new := {(axiom[0], *ends) for axiom in chosen for ends in self.answers(axiom)} - self.arcs:
                self.arcs |= new

    def answers(self, clause):
        self.helper_holds = cache(self.try_helper)
        _, head, premise = clause
        return {tuple(s[name] for name in head) for s in self.solutions(premise, {}, set(), head)}

    def try_helper(self, x, y):
        return any(any(self.solutions(p, {"x": x, "y": y}, set(), head)) for _, head, p in self.helpers)

    def may_equal(self, premise, outer):
        pairs = set(outer)
        for condition in (c for branch in branches(premise) for c in branch):
            match condition:
                case ("=", x, y) | ("path", _, 0, _, x, y):
                    pairs |= {(x, y), (y, x)}
                case ("arc", relation, x, y) if relation in self.reflexive:
                    pairs |= {(x, y), (y, x)}
        while new := {(a, d) for a, b in pairs for c, d in pairs if b == c} - pairs:
            pairs |= new
        return pairs

    def solutions(self, premise, given, outer, head=()):
        """`head` are the given variables that must differ too."""
        equal = self.may_equal(premise, outer)
        for branch in branches(premise):
            plain = [c for c in branch if c[0] not in ("not", "optional", "!=")]
            names = {name for c in plain for name in variables(c)} | set(head)
            names |= {name for b in branches(premise) for c in b for name in variables(c) if name in given}
            apart = [
                (a, b)
                for a, b in combinations(names, 2)
                if (a, b) not in equal and "_" not in a + b and (head or a not in given or b not in given)
            ]
            for found in self.assignments(plain, sorted(names - set(given)), given):
                if all(found[a] != found[b] for a, b in apart):
                    yield from self.finished(branch, found, equal)

    def assignments(self, conditions, names, known):
        if all(self.holds(c, known) for c in conditions if all(name in known for name in variables(c))):
            if not names:
                yield known
            for value in (*NODES, *CONCEPTS) if names else ():
                yield from self.assignments(conditions, names[1:], {**known, names[0]: value})

    def finished(self, branch, found, equal):
        extended = [found]
        for part in (c[1] for c in branch if c[0] == "optional"):
            own = {name for b in branches(part) for c in b for name in variables(c)} - set(found)
            absent = {name: f"absent {name}" for name in own}
            extended = [new for e in extended for new in list(self.solutions(part, e, equal)) or [e | absent]]
        for known in extended:
            denied = (any(True for _ in self.solutions(c[1], known, equal)) for c in branch if c[0] == "not")
            if not any(denied) and all(known[c[1]] != known[c[2]] for c in branch if c[0] == "!="):
                yield known

    def holds(self, condition, known):
        match condition:
            case ("arc", "LINK", x, y):
                return self.helper_holds(known[x], known[y])
            case ("arc", relation, x, y):
                ends = SETS[y][self.language] if y in SETS else [known.get(y, y)]
                return any((relation, known[x], end) in self.arcs for end in ends)
            case ("path", relations, least, most, x, y):
                reached = [{known[x]}]
                for _ in range(most):
                    reached.append({b for r, a, b in self.arcs if r in relations and a in reached[-1]})
                return any(known[y] in nodes for nodes in reached[least:])
            case ("attribute", x, values):
                return self.determiners.get(known[x]) in values
            case ("agree", x, y):
                return self.determiners.get(known[x], 1) == self.determiners.get(known[y], 2)
            case ("language", code):
                return code == self.language
            case ("=", x, y):
                return known[x] == known[y]
