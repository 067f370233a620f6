:- module(subo_matcher, [prepare/2, run/2]).

/** <module> Compiled rules on a batch of sentences

One sentence at a time is asserted, chained, matched and forgotten, so no rule can join two. Every rule and
every group of axioms runs under an inference limit; one that exceeds it gives nothing on that sentence and
is named in the answer.
*/

:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(proof).

%!  prepare(+Module_Relations, -Nothing) is det.
%
%   Index the loaded rules by name and the network's relations by their name in the rule language.

prepare([Module, Relations], []) :-
    dynamic(Module:named_rule/3),
    forall(Module:rule_clause(Name, _, A1, A2, Body), assertz(Module:(named_rule(Name, A1, A2) :- Body))),
    forall(member(Relation, Relations), prepare_relation(Module, Relation)).

prepare_relation(Module, Relation) :-
    downcase_atom(Relation, Functor),
    Arc =.. [Functor, X, Y],
    assertz(Module:(add_arc(Relation, X, Y) :- assertz(Arc))),
    assertz(Module:(drop_arcs(Relation) :- retractall(Arc))).

%!  run(+Module_Limit_Detail_Groups, -Answers) is det.
%
%   A group is [Strata, Tasks, Sentences], a sentence [Id, RepeatedConcepts, Facts], and Detail is `pairs`
%   or `proofs`. Answers has [Id, Rows, Stopped] for each sentence with a row or a stopped task or axiom.

run([Module, Limit, Detail, Groups], Answers) :-
    findall([Id, Rows, Stopped],
            (   member([Strata, Tasks, Sentences], Groups),
                member([Id, Repeated, Facts], Sentences),
                setup_call_cleanup(add_sentence(Module, Facts),
                                   once(( chain(Strata, Module, Limit, Stopped, StoppedTasks),
                                          tasks_rows(Tasks, Detail-Repeated, Module, Limit, Rows, StoppedTasks)
                                        )),
                                   drop_sentence(Module, Facts)),
                Rows-Stopped \== []-[]
            ),
            Answers).

add_sentence(Module, [Language, Arcs, Attributes, Tokens, Mentions]) :-
    assertz(Module:language(Language)),
    add_arcs(Arcs, Module),
    add_attributes(Attributes, Module),
    add_mentions(Mentions, Module),
    (   Tokens == []
    ->  true
    ;   Row =.. [row|Tokens],
        assertz(Module:tokens(Row))
    ).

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

% Not snapshot/1: in SWI-Prolog 9.2 each clause that it discards slows every later garbage collection.
drop_sentence(Module, [_, Arcs|_]) :-
    Module:underive(0),
    sort(1, @<, Arcs, OneOfEach),
    forall(member([Relation|_], OneOfEach), Module:drop_arcs(Relation)),
    retractall(Module:language(_)),
    retractall(Module:attribute(_, _, _)),
    retractall(Module:mention(_, _, _, _, _, _)),
    retractall(Module:tokens(_)).

chain([], _, _, Stopped, Stopped).
chain([Axioms|Strata], Module, Limit, Stopped, Tail) :-
    Module:next_round(Round),
    (   within(Limit, Module:saturate(Axioms))
    ->  Stopped = Rest
    ;   foldl(try_axiom(Module, Limit, Round), Axioms, [], Tame),
        Module:underive(Round),
        Module:saturate(Tame),
        exclude(is_in(Tame), Axioms, Wild),
        append(Wild, Rest, Stopped)
    ),
    chain(Strata, Module, Limit, Rest, Tail).

try_axiom(Module, Limit, Round, Axiom, Tame0, Tame) :-
    Module:underive(Round),
    append(Tame0, [Axiom], Tried),
    (   within(Limit, Module:saturate(Tried))
    ->  Tame = Tried
    ;   Tame = Tame0
    ).

is_in(List, Element) :-
    memberchk(Element, List).

within(Limit, Goal) :-
    call_with_inference_limit(Goal, Limit, Result),
    !,
    Result \== inference_limit_exceeded.

tasks_rows([], _, _, _, [], []).
tasks_rows([[Kind, Name]|Tasks], Options, Module, Limit, Rows, Stopped) :-
    (   task_rows(Kind, Name, Options, Module, Limit, Found)
    ->  append(Found, MoreRows, Rows),
        Stopped = MoreStopped
    ;   Rows = MoreRows,
        Stopped = [Name|MoreStopped]
    ),
    tasks_rows(Tasks, Options, Module, Limit, MoreRows, MoreStopped).

%!  task_rows(+Kind, +Name, +Options, +Module, +Limit, -Rows) is semidet.
%
%   Fails if the limit is exceeded.

task_rows(deep, Name, Detail-Repeated, Module, Limit, Rows) :-
    within(Limit, findall(A1-A2, Module:named_rule(Name, A1, A2), Found)),
    sort(Found, Pairs),
    (   Detail == pairs,
        \+ ( member(A1-A2, Pairs), ( memberchk(A1, Repeated) ; memberchk(A2, Repeated) ) )
    ->  maplist(plain_row(Name), Pairs, Rows)
    ;   explained(Pairs, Limit, proved_row(Module, Name, Detail), Rows)
    ).
task_rows(shallow, Name, _, Module, Limit, Rows) :-
    within(Limit, Module:pattern_pairs(Name, Pairs)),
    maplist(plain_row(Name), Pairs, Rows).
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
plain_row(Name, Hyponym-Hypernym, [Name, Hyponym, Hypernym]).

proved_row(Module, Name, Detail, A1-A2, A1-A2-Node1-Node2, [Name, [Node1, A1], [Node2, A2]|ProofRows]) :-
    clause(Module:named_rule(Name, A1, A2), Body),
    clause(Module:named_rule(Name, Shape1, Shape2), Shape),
    goal_proof(Module, Body, Shape, Proof),
    proof_node(Proof, Shape1, Node1),
    proof_node(Proof, Shape2, Node2),
    (   Detail == proofs
    ->  proof_rows(Proof, ProofRows)
    ;   ProofRows = []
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
