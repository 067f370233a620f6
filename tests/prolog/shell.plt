:- encoding(utf8).
:- use_module('../../engine/subo/shell/query').

:- include('../../engine/subo/shell/isa.pl').

link('Berlin', city, instance, 'berlin.0', 'city.1.1').
link(city, settlement, subclass, 'city.1.1', 'settlement.1.1').
link(city, term, instance, 'city.1.1', 'term.1.1').
link('XJ', jaguar, instance, 'xj.0', 'jaguar.1.2').
link(jaguar, cat, subclass, 'jaguar.1.1', 'cat.1.1').
link(jaguar, car, subclass, 'jaguar.1.2', 'car.1.1').
link(hen, egg, subclass, 'hen.1.1', 'egg.1.1').
link(egg, hen, subclass, 'egg.1.1', 'hen.1.1').

:- begin_tests(isa).

test(not_on_to_the_class_of_a_class, all(Y == [city, settlement])) :- isa('Berlin', Y).
test(not_down_through_an_instance, all(X == [city])) :- isa(X, term).
test(not_through_two_readings, all(Y == [jaguar, car])) :- isa('XJ', Y).
test(a_word_has_the_classes_of_all_its_readings, all(Y == [cat, car])) :- isa(jaguar, Y).
test(a_cycle_ends, all(Y == [egg, hen])) :- isa(hen, Y).
test(a_check_leaves_no_choice) :- isa('Berlin', settlement).
test(a_string_is_no_term, error(type_error(atom, "city"))) :- isa(_, "city").

:- end_tests(isa).

:- begin_tests(goals).

test(written_in_any_way, [forall(member(Text, ["f(X)", "f(X).", "?- f(X).", "(f(X)) . % a remark"]))]) :-
    text_goal(Text, f(X), ['X' = Y]),
    X == Y.
test(a_full_stop_in_quotes, Goal == f('a. b')) :- text_goal("f('a. b')", Goal, _).
test(two_goals, [forall(member(Text, ["a. b", "a. b(", "a.\n% remark\nb."])), error(subo(_))]) :-
    text_goal(Text, _, _).
test(no_goal, error(subo(_))) :- text_goal(" ", _, _).

test(json, Json == [a, 1, 0.5, @(null), "f('A')", []]) :- term_json([a, 1, 0.5, _, f('A'), []], Json).
test(json_has_no_infinity) :- X is inf, term_json(X, Json), string(Json).

:- end_tests(goals).
