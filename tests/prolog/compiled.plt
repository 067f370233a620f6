% The Prolog that compiled rules rely on, under a program written by hand.

:- include('../../engine/subo/dsl/preamble.pl').
:- include('../../engine/subo/dsl/support.pl').
:- include('../../engine/subo/dsl/patterns.pl').
:- use_module('../../engine/subo/prolog/proof').

:- dynamic sub/2, foll/2.

subo(A1, A2) :- sub(D, A1), foll(D, F), 'KIND'(F, A2), different([A1, A2, D, F]), by_rule(later).

'KIND'(X, C) :- sub(X, C).

axiom(transitive, foll(X, Z)) :- foll(X, Y), foll(Y, Z).
stratum([transitive]).

% a1:NP ("," a1:NP)* "are" a2:NP
pattern(list, [1]).
item(1, _, I, J, 1-Mention, [2, 3]) :- mention(I, J, Mention, _, _, _).
item(2, Text, I, J, none, [1]) :- token(Text, I, J, ',', _, _).
item(3, Text, I, J, none, [4]) :- token(Text, I, J, are, _, _).
item(4, _, I, J, 2-Mention, [end]) :- mention(I, J, Mention, _, _, _).

row([sub(c1, ant), foll(c1, c2), foll(c2, c3), sub(c3, bee), sub(c4, bee)]).

list([ tokens(row([ants, _, _], [',', _, _], [bees, _, _], [are, _, _], [bugs, _, _])),
       mention(1, 2, 0, c1, ant, noun), mention(3, 4, 1, c3, bee, noun), mention(5, 6, 2, c5, bug, noun)
     ]).

:- begin_tests(different).

test(nodes) :- different([c1, c2, house]).
test(twice, fail) :- different([c1, c2, c1]).
test(within_a_group) :- different([[c1, c1], c2]).
test(across_groups, fail) :- different([[c1, c2], c2]).
test(unbound, true(X \== Y)) :- different([X, c1, Y]).

:- end_tests(different).

:- begin_tests(axioms).

test(pairs_with_their_rule, Pairs == [later-ant-bee]) :-
    row(Facts),
    network_solutions(Facts, Rule-A1-A2, rule_pair(Rule, 'SUB0', A1, A2), Pairs).
test(a_circle_ends, Count == 4) :-
    network_solutions([foll(c1, c2), foll(c2, c1)], X-Y, foll(X, Y), Arcs),
    length(Arcs, Count).
test(nothing_stays_after_an_error, fail) :-
    row(Facts),
    catch(network_solutions(Facts, _, throw(oops), _), oops, true),
    ( foll(_, _) ; sub(_, _) ; derived(_, _, _) ).

:- end_tests(axioms).

:- begin_tests(patterns).

test(every_member, Pairs == [ant-bug, bee-bug]) :-
    list(Facts),
    network_solutions(Facts, A1-A2, pattern_concepts(list, A1, A2), Pairs).
test(stretches, Stretches == [1-6, 3-6]) :-
    list(Facts),
    network_solutions(Facts, From-To, (pattern_matches(list, All), member(From-To-_, All)), Stretches).
test(no_tokens, Pairs == []) :-
    pattern_pairs(list, Pairs).

:- end_tests(patterns).

proved(Node, Rows) :-
    rule_clause(later, _, _, _, Body),
    rule_clause(later, _, _, Hypernym, Shape),
    goal_proof(user, Body, Shape, Proof),
    proof_node(Proof, Hypernym, Node),
    proof_rows(Proof, Rows).

:- begin_tests(proofs).

test(through_axiom_and_helper, Proofs == [c3-[Ant, Later, Bee]]) :-
    Ant = [sub, [c1, ant], [network], []],
    Later = [foll, [c1, c3], [axiom, transitive], [[foll, [c1, c2], [network], []], [foll, [c2, c3], [network], []]]],
    Bee = ['KIND', [c3, bee], [helper], [[sub, [c3, bee], [network], []]]],
    row(Facts),
    network_solutions(Facts, Node-Rows, proved(Node, Rows), Proofs).

:- end_tests(proofs).
