:- module(subo_matcher, [prepare/2, run/2]).

/** <module> Compiled rules on a batch of sentences

One sentence at a time is asserted, chained, matched and forgotten, so no rule can join two. Every rule and
every group of axioms runs under an inference limit; one that exceeds it gives nothing on that sentence and
is named in the answer.
*/

:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3]).
:- use_module(proof).

%!  prepare(+Module_Relations, -Nothing) is det.
%
%   Index the loaded rules by name and the network's relations by their name in the rule language.

prepare([Module, Relations], []) :-
    dynamic(Module:named_rule/3),
    forall(Module:rule_clause(Name, _, A1, A2, Body), assertz(Module:(named_rule(Name, A1, A2) :- Body))),
    forall(( member(Relation, Relations), downcase_atom(Relation, Functor), Arc =.. [Functor, X, Y] ),
           assertz(Module:(add_arc(Relation, X, Y) :- assertz(Arc)))),
    compile_predicates([Module:add_arc/3]).

%!  run(+Module_Limit_Jobs, -Answers) is det.
%
%   A job is [Sentence, Strata, Tasks]. Answers has [Index, Rows, Stopped] for each job with a row or a
%   stopped task or axiom.

run([Module, Limit, Jobs], Answers) :-
    findall([Index, Rows, Stopped],
            (   nth0(Index, Jobs, Job),
                snapshot(job_answer(Module, Limit, Job, Rows, Stopped)),
                Rows-Stopped \== []-[]
            ),
            Answers).

job_answer(Module, Limit, [Sentence, Strata, Tasks], Rows, Stopped) :-
    add_sentence(Module, Sentence),
    chain(Strata, Module, Limit, Stopped, StoppedTasks),
    tasks_rows(Tasks, Module, Limit, Rows, StoppedTasks).

add_sentence(Module, [Language, Arcs, Attributes, Tokens, Mentions]) :-
    assertz(Module:language(Language)),
    add_arcs(Arcs, Module),
    add_attributes(Attributes, Module),
    add_mentions(Mentions, Module),
    compound_name_arguments(Row, row, Tokens),
    assertz(Module:tokens(Row)).

add_arcs([], _).
add_arcs([[Relation, X, Y]|Arcs], Module) :-
    Module:add_arc(Relation, X, Y),
    add_arcs(Arcs, Module).

add_attributes([], _).
add_attributes([[Node, Key, Value]|Attributes], Module) :-
    assertz(Module:attribute(Node, Key, Value)),
    add_attributes(Attributes, Module).

add_mentions([], _).
add_mentions([[From, To, Index, Node, Concept, Kind]|Mentions], Module) :-
    assertz(Module:mention(From, To, Index, Node, Concept, Kind)),
    add_mentions(Mentions, Module).

chain([], _, _, Stopped, Stopped).
chain([Axioms|Strata], Module, Limit, Stopped, Tail) :-
    (   transaction(within(Limit, Module:saturate(Axioms)))
    ->  Stopped = Rest
    ;   tame_axioms(Axioms, Module, Limit, [], Tame),
        Module:saturate(Tame),
        exclude(is_in(Tame), Axioms, Wild),
        append(Wild, Rest, Stopped)
    ),
    chain(Strata, Module, Limit, Rest, Tail).

tame_axioms([], _, _, Tame, Tame).
tame_axioms([Axiom|Axioms], Module, Limit, Tame0, Tame) :-
    append(Tame0, [Axiom], Tried),
    (   snapshot(within(Limit, Module:saturate(Tried)))
    ->  tame_axioms(Axioms, Module, Limit, Tried, Tame)
    ;   tame_axioms(Axioms, Module, Limit, Tame0, Tame)
    ).

is_in(List, Element) :-
    memberchk(Element, List).

within(Limit, Goal) :-
    call_with_inference_limit(Goal, Limit, Result),
    !,
    Result \== inference_limit_exceeded.

tasks_rows([], _, _, [], []).
tasks_rows([[Kind, Name|Options]|Tasks], Module, Limit, Rows, Stopped) :-
    (   task_rows(Kind, Name, Options, Module, Limit, Found)
    ->  append(Found, MoreRows, Rows),
        Stopped = MoreStopped
    ;   Rows = MoreRows,
        Stopped = [Name|MoreStopped]
    ),
    tasks_rows(Tasks, Module, Limit, MoreRows, MoreStopped).

%!  task_rows(+Kind, +Name, +Options, +Module, +Limit, -Rows) is semidet.
%
%   Fails if the limit is exceeded.

task_rows(deep, Name, Options, Module, Limit, Rows) :-
    within(Limit, findall(A1-A2, Module:named_rule(Name, A1, A2), Found)),
    sort(Found, Pairs),
    explained(Pairs, Limit, pair_row(Module, Name, Options), Rows).
task_rows(shallow, Name, _, Module, Limit, Rows) :-
    within(Limit, Module:pattern_pairs(Name, Pairs)),
    findall([Name, Hyponym, Hypernym], member(Hyponym-Hypernym, Pairs), Rows).
task_rows(query, Number, _, Module, Limit, Rows) :-
    within(Limit, findall(found, Module:query(Number, _), Found)),
    sort(Found, Once),
    explained(Once, Limit, query_row(Module, Number), Rows).
task_rows(pattern, Number, _, Module, Limit, Rows) :-
    within(Limit, Module:pattern_matches(Number, Matches)),
    findall([From, To, Captured],
            (   member(From-To-Captures, Matches),
                findall([Role, Mention], member(Role-Mention, Captures), Captured)
            ),
            Rows).
task_rows(derived, _, _, Module, _, Rows) :-
    findall(Row, ( Module:derived(Fact, _, _), Fact =.. Row ), Rows).

% Interpreting takes many more inferences than running. Of several proofs of one thing the first is kept.
explained([], _, _, []) :-
    !.
explained(Matches, Limit, Explain, Rows) :-
    Longer is 20 * Limit,
    within(Longer, findall(Key-Row, ( member(Match, Matches), call(Explain, Match, Key, Row) ), Keyed)),
    sort(1, @<, Keyed, Distinct),
    maplist(arg(2), Distinct, Rows).

% A concept that the sentence mentions once needs no proof to say which mention is meant.
pair_row(Module, Name, Options, A1-A2, Key, [Name, Key, ProofRows]) :-
    Key = [A1, Node1, A2, Node2],
    (   Options = [Repeated],
        \+ memberchk(A1, Repeated),
        \+ memberchk(A2, Repeated)
    ->  Node1-Node2-ProofRows = ''-''-[]
    ;   clause(Module:named_rule(Name, A1, A2), Body),
        clause(Module:named_rule(Name, Shape1, Shape2), Shape),
        goal_proof(Module, Body, Shape, Proof),
        proof_node(Proof, Shape1, Node1),
        proof_node(Proof, Shape2, Node2),
        (   Options == []
        ->  proof_rows(Proof, ProofRows)
        ;   ProofRows = []
        )
    ).

query_row(Module, Number, _, Bindings, [Bindings, ProofRows]) :-
    clause(Module:query(Number, Values), Body),
    copy_term(Body, Shape),
    goal_proof(Module, Body, Shape, Proof),
    maplist(binding, Values, Bindings),
    proof_rows(Proof, ProofRows).

binding(Value, Binding) :-
    (   var(Value)
    ->  Binding = ''
    ;   sub_atom(Value, 0, _, _, 'no ')
    ->  Binding = ''
    ;   Binding = Value
    ).
