:- module(subo_proof, [goal_proof/4, proof_node/3, proof_rows/2]).

/** <module> Why a compiled premise holds

Matching runs the compiled clauses as they are. Only for a match are the same clauses interpreted, to give
a list of step(Fact, Shape, Reason, Premises), with Reason `network`, `helper` or axiom(Name).

Beside the goal runs its shape, a copy that meets the same clauses but no facts. So two places of the
shape share a variable only if a value flows between them, which tells two mentions of one word apart.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).

%!  goal_proof(+Module, +Goal, ?Shape, -Proof) is nondet.

goal_proof(Module, Goal, Shape, Proof) :-
    steps(Goal, Shape, Module-inf, Proof, []).

% The context is Module-Round: only facts derived before Round count, so no proof goes in a circle.
steps((A, B), (ShapeA, ShapeB), Context) -->
    !,
    steps(A, ShapeA, Context),
    steps(B, ShapeB, Context).
steps((Part *-> true ; Absent), (Shape *-> _ ; _), Context) -->
    !,
    (   steps(Part, Shape, Context)
    *-> []
    ;   { call(Absent) }
    ).
steps((A ; B), (ShapeA ; ShapeB), Context) -->
    !,
    (   steps(A, ShapeA, Context)
    ;   steps(B, ShapeB, Context)
    ).
steps(same(X, Y), same(Shape, Shape), _) -->
    !,
    { X = Y }.
steps(Test, _, Module-_) -->
    { is_test(Test) },
    !,
    { Module:Test }.
steps(Fact, Shape, Module-Round) -->
    { predicate_property(Module:Fact, dynamic) },
    !,
    { Module:Fact,
      fact_reason(Fact, Shape, Module-Round, Reason, Premises)
    },
    [step(Fact, Shape, Reason, Premises)].
steps(Call, Shape, Module-Round) -->
    { clause_steps(Call, Shape, Module-Round, Premises) },
    [step(Call, Shape, helper, Premises)].

is_test(\+ _).
is_test(_ \== _).
is_test(different(_)).
is_test(memberchk(_, _)).
is_test(word_in(_, _)).
is_test(language(_)).
is_test(by_rule(_)).

fact_reason(Fact, Shape, Module-Before, Reason, Premises) :-
    (   Module:derived(Fact, Axiom, Round)
    ->  Round < Before,
        Reason = axiom(Axiom),
        once(clause_steps(axiom(Axiom, Fact), axiom(Axiom, Shape), Module-Round, Premises))
    ;   Reason = network,
        Premises = []
    ).

clause_steps(Head, Shape, Module-Round, Steps) :-
    clause(Module:Head, Body, Clause),
    clause(Module:Shape, ShapeBody, Clause),
    steps(Body, ShapeBody, Module-Round, Steps, []).

%!  proof_node(+Proof, +Variable, -Node) is det.
%
%   The value of the shape's Variable comes from a SUB or PRED arc of Node; '' if from neither.

proof_node(Proof, Variable, Node) :-
    (   leaf(Proof, Arc, Shape),
        noun_arc(Arc, Found),
        arg(2, Shape, Source),
        Source == Variable
    ->  Node = Found
    ;   Node = ''
    ).

leaf(Proof, Fact, Shape) :-
    member(step(Fact0, Shape0, Reason, Premises), Proof),
    (   Reason == network
    ->  Fact-Shape = Fact0-Shape0
    ;   leaf(Premises, Fact, Shape)
    ).

noun_arc(sub(Node, _), Node).
noun_arc(pred(Node, _), Node).

%!  proof_rows(+Proof, -Rows) is det.
%
%   A row is [Name, Arguments, Reason, Rows], in which Reason is [network], [helper] or [axiom, Name].

proof_rows(Proof, Rows) :-
    maplist(step_row, Proof, Rows).

step_row(step(Fact, _, Reason, Premises), [Name, Arguments, ReasonList, Rows]) :-
    Fact =.. [Name|Arguments],
    Reason =.. ReasonList,
    proof_rows(Premises, Rows).
