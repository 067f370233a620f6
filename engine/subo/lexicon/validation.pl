:- module(subo_validation, [objections/2, objection/3, sort_under/2]).
:- encoding(utf8).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).

/** <module> Validation by ontological sorts and semantic features

A reading is a list [Sorts, Plus, Minus]: its sorts, the features that it has and those that it lacks.
Any other feature is open. A bottle is

    [[d], ['ARTIF', 'SPATIAL'], ['ANIMAL', 'ANIMATE', 'HUMAN', 'THCONC']]
*/

%!  objections(+Readings, -Table) is det.
%
%   Table has a row for each reading as hyponym, and in it a text for each reading as hypernym:
%   the objection, or "" where there is none.

objections(Readings, Table) :-
    maplist(objection_row(Readings), Readings, Table).

objection_row(Hypernyms, Hyponym, Row) :-
    maplist(objection_text(Hyponym), Hypernyms, Row).

objection_text(Hyponym, Hypernym, Text) :-
    (   objection(Hyponym, Hypernym, Objection)
    ->  wording(Objection, Format, Arguments),
        format(string(Text), Format, Arguments)
    ;   Text = ""
    ).

wording(sorts(Lower, Upper), "the sort ~w is not under ~w", [LowerText, UpperText]) :-
    atomic_list_concat(Lower, /, LowerText),
    atomic_list_concat(Upper, /, UpperText).
wording(feature(Name, Lower, Upper), "~w~w against ~w~w", [Name, Lower, Name, Upper]).

%!  objection(+Hyponym, +Hypernym, -Objection) is nondet.
%
%   The reading Hyponym cannot be a kind of the reading Hypernym, because none of its sorts is at
%   or under one of the hypernym's, or because one has a feature that the other lacks.

objection([Lower, _, _], [Upper, _, _], sorts(Lower, Upper)) :-
    \+ ( member(Sort, Lower), member(Above, Upper), sort_under(Sort, Above) ).
objection([_, _, Minus], [_, Plus, _], feature(Name, -, +)) :-
    member(Name, Plus),
    memberchk(Name, Minus).
objection([_, Plus, _], [_, _, Minus], feature(Name, +, -)) :-
    member(Name, Plus),
    memberchk(Name, Minus).

%!  sort_under(+Sort, ?Above) is nondet.
%
%   Sort is Above, or lies under it in MultiNet's hierarchy.

sort_under(Sort, Sort).
sort_under(Sort, Above) :-
    subsorts(Parent, Children),
    memberchk(Sort, Children),
    sort_under(Parent, Above).

subsorts(ent, [o, si, sd, ql, gr, qn, fe]).
subsorts(o,   [co, ab]).
subsorts(co,  [d, s]).
subsorts(ab,  [at, re, io, ta, mo, abs]).
subsorts(at,  [oa, na]).
subsorts(abs, [ad, as]).
subsorts(si,  [st, dy]).
subsorts(dy,  [da, dn]).
subsorts(sd,  [t, l, md]).
subsorts(ql,  [p, rq, fq]).
subsorts(p,   [tq, gq]).
subsorts(gq,  [mq, nq]).
subsorts(fq,  [aq, oq]).
subsorts(gr,  [lg, ng]).
subsorts(qn,  [qf, me, m]).
subsorts(qf,  [nu, nn]).
