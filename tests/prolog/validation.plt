:- use_module(library(plunit)).
:- use_module('../../engine/subo/lexicon/validation').

bottle([[d], ['ARTIF'], ['ANIMATE']]).
animal([[d], ['ANIMATE'], []]).
object([[co], [], []]).
city([[d, io], [], []]).
idea([[io], [], []]).

:- begin_tests(validation).

test(sorts_lead_up_to_the_top, all(Sort == [ad, abs, ab, o, ent])) :-
    sort_under(ad, Sort).

test(a_narrower_sort_fits, fail) :-
    bottle(Bottle), object(Object), objection(Bottle, Object, _).

test(a_broader_sort_does_not, all(Objection == [sorts([co], [d])])) :-
    bottle(Bottle), object(Object), objection(Object, Bottle, Objection).

test(one_of_several_sorts_is_enough, fail) :-
    city(City), idea(Idea), objection(City, Idea, _).

test(opposed_features_clash_both_ways, all(Objection == [feature('ANIMATE', -, +), feature('ANIMATE', +, -)])) :-
    bottle(Bottle), animal(Animal),
    ( objection(Bottle, Animal, Objection) ; objection(Animal, Bottle, Objection) ).

test(an_open_feature_fits, fail) :-
    city(City), animal(Animal), objection(City, Animal, _).

test(table, Table == [["", "the sort d is not under io"], ["the sort io is not under d", ""]]) :-
    animal(Animal), idea(Idea), objections([Animal, Idea], Table).

:- end_tests(validation).
