%!  isa(?Hyponym, ?Hypernym) is nondet.
%
%   True when a chain of link/5 leads from Hyponym up to Hypernym. Links join where their readings
%   are equal, and only the first may be an instance's. Each answer comes once, the nearest first.

isa(Hyponym, Hypernym) :-
    (   nonvar(Hyponym)
    ->  must_be(atom, Hyponym),
        (   nonvar(Hypernym)
        ->  must_be(atom, Hypernym),
            once(isa_upwards(Hyponym, Hypernym))
        ;   distinct(Hypernym, isa_upwards(Hyponym, Hypernym))
        )
    ;   nonvar(Hypernym)
    ->  must_be(atom, Hypernym),
        distinct(Hyponym, isa_downwards(Hyponym, Hypernym))
    ;   distinct(Hyponym, link(Hyponym, _, _, _, _)),
        isa(Hyponym, Hypernym)
    ).

isa_upwards(Hyponym, Hypernym) :-
    link(Hyponym, Hypernym, _, _, _).
isa_upwards(Hyponym, Hypernym) :-
    findall(Class, link(Hyponym, _, _, _, Class), Classes),
    isa_reached(up, Classes, Reading),
    link(_, Hypernym, subclass, Reading, _).

isa_downwards(Hyponym, Hypernym) :-
    link(Hyponym, Hypernym, _, _, _).
isa_downwards(Hyponym, Hypernym) :-
    findall(Class, link(_, Hypernym, subclass, Class, _), Classes),
    isa_reached(down, Classes, Reading),
    link(Hyponym, _, _, _, Reading).

%   Breadth first, and no reading twice, so that a cycle ends.

isa_reached(Direction, Starts, Reading) :-
    empty_nb_set(Seen),
    isa_reached(Direction, Starts, Seen, Reading).

isa_reached(Direction, Candidates, Seen, Reading) :-
    findall(New, (member(New, Candidates), add_nb_set(New, Seen, true)), Level),
    Level \== [],
    (   member(Reading, Level)
    ;   findall(Next, (member(Here, Level), isa_step(Direction, Here, Next)), Following),
        isa_reached(Direction, Following, Seen, Reading)
    ).

isa_step(up, Here, Next) :- link(_, _, subclass, Here, Next).
isa_step(down, Here, Next) :- link(_, _, subclass, Next, Here).
