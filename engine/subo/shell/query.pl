:- module(subo_query,
          [ answer_query/0,
            text_goal/3,                % +Text, -Goal, -Bindings
            term_json/2                 % +Term, -Json
          ]).
:- encoding(utf8).
:- use_module(channel).

/** <module> One goal in, its solutions out
*/

%!  answer_query is det.
%
%   Ask for the goal and report each solution, then the end or the error.

answer_query :-
    ask([goal], Text),
    catch(report_solutions(Text), Error, report_error(Error)),
    report([end]).

report_solutions(Text) :-
    text_goal(Text, Goal, Bindings),
    exclude(is_hidden, Bindings, Shown),
    forall(user:Goal, report_solution(Shown)).

is_hidden(Name = _) :-
    sub_atom(Name, 0, _, _, '_').

report_solution(Bindings) :-
    maplist(binding_json, Bindings, Fields),
    report([solution, json(Fields)]).

binding_json(Name = Term, Name = Json) :-
    term_json(Term, Json).

report_error(unwind(Reason)) :-
    !,
    throw(unwind(Reason)).
report_error(Error) :-
    without_caller(Error, Plain),
    phrase(prolog:translate_message(Plain), Lines),
    with_output_to(string(Message), print_message_lines(current_output, '', Lines)),
    report([error, Message]).

%   The caller that Prolog would name is in this file, which tells the user nothing.

without_caller(error(existence_error(procedure, Name), _), error(existence_error(procedure, Name), _)) :-
    !.
without_caller(Error, Error).

report(Event) :-
    flush_output(user_output),
    ask(Event, _).

%!  text_goal(+Text, -Goal, -Bindings) is det.
%
%   Text is one goal, with or without `?-` and full stop.

text_goal(Text, Goal, Bindings) :-
    term_string(Term, Text, [variable_names(Bindings), subterm_positions(Position), module(user)]),
    (   Term == end_of_file
    ->  refuse("the goal is empty")
    ;   subsumes_term((?- _), Term)
    ->  Term = (?- Goal)
    ;   Goal = Term
    ),
    arg(2, Position, End),
    sub_string(Text, End, _, 0, Rest),
    nothing_but_comments(Rest).

nothing_but_comments(Rest) :-
    split_string(Rest, "", ". \t\r\n", [Text]),
    (   catch(term_string(Term, Text), error(syntax_error(_), _), fail),
        Term == end_of_file
    ->  true
    ;   format(string(Message), "text after the goal's full stop: ~w (join goals with a comma)", [Text]),
        refuse(Message)
    ).

%!  term_json(+Term, -Json) is det.
%
%   Text, numbers and lists stay what they are, a variable is null, and all else is written as Prolog.

term_json(Term, Json) :-
    (   var(Term)
    ->  Json = @(null)
    ;   is_list(Term), acyclic_term(Term)
    ->  maplist(term_json, Term, Json)
    ;   is_plain(Term)
    ->  Json = Term
    ;   format(string(Json), "~q", [Term])
    ).

is_plain(Term) :- atom(Term).
is_plain(Term) :- string(Term).
is_plain(Term) :- integer(Term).
is_plain(Term) :- float(Term), float_class(Term, Class), Class \== nan, Class \== infinite.
