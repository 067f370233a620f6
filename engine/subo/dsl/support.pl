%%% What compiled rules rely on

%!  by_rule(?Name) is det.
%
%   Ends the clause of the rule Name.

by_rule(_).

%!  same(?X, ?Y) is semidet.

same(X, X).

%!  different(+Groups) is semidet.
%
%   No node is in two of Groups, each of which is a list of nodes or a single one. The variables of an
%   alternative that was not taken are unbound, and so differ from everything.

different(Groups) :-
    groups_nodes(Groups, Nodes),
    sort(Nodes, Set),
    msort(Nodes, Set).

groups_nodes([], []).
groups_nodes([Group|Groups], Nodes) :-
    (   compound(Group)
    ->  sort(Group, Set),
        append(Set, Rest, Nodes)
    ;   Nodes = [Group|Rest]
    ),
    groups_nodes(Groups, Rest).

%!  chain is det.
%
%   Add all that the axioms derive. derived(Fact, Axiom, Round) then holds for each new fact, whose
%   premises are in the network or have a lower Round.

chain :-
    forall(stratum(Axioms), saturate(Axioms)).

%!  saturate(+Axioms) is det.
%
%   Ends, because axioms make no new nodes.

saturate(Axioms) :-
    findall(Fact-Axiom, (member(Axiom, Axioms), axiom(Axiom, Fact), \+ Fact), Found),
    (   Found == []
    ->  true
    ;   next_round(Round),
        sort(1, @<, Found, New),
        forall(member(Fact-Axiom, New), (asserta(derived(Fact, Axiom, Round)), assertz(Fact))),
        saturate(Axioms)
    ).

next_round(Round) :-
    (   derived(_, _, Last)
    ->  Round is Last + 1
    ;   Round = 1
    ).

%!  underive(+Round) is det.
%
%   Take back what was derived in Round or later.

underive(From) :-
    forall(( derived(Fact, _, Round), Round >= From ),
           ( retractall(Fact), retractall(derived(Fact, _, _)) )).

%!  rule_clause(?Name, ?Relation, ?A1, ?A2, -Body) is nondet.

rule_clause(Name, Relation, A1, A2, Body) :-
    (   Relation = 'SUB0',
        clause(subo(A1, A2), Body)
    ;   clause(proposes(Relation, A1, A2), Body)
    ),
    last_goal(Body, by_rule(Name)).

last_goal((_, Goals), Last) :-
    !,
    last_goal(Goals, Last).
last_goal(Goal, Goal).

%!  rule_pair(?Name, ?Relation, ?A1, ?A2) is nondet.
%
%   The rule Name concludes Relation(A1, A2).

rule_pair(Name, Relation, A1, A2) :-
    rule_clause(Name, Relation, A1, A2, Body),
    call(Body).

%!  network_solutions(+Facts, ?Template, +Goal, -Solutions) is det.
%
%   Solutions is the ordered set of Goal's answers on the one sentence that Facts describe, with the
%   axioms. No fact stays behind.

network_solutions(Facts, Template, Goal, Solutions) :-
    setup_call_cleanup(maplist(assertz, Facts),
                       ( chain, findall(Template, Goal, All) ),
                       ( underive(0), maplist(retractall, Facts) )),
    sort(All, Solutions).
