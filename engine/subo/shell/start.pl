:- module(subo_start, []).
:- encoding(utf8).
:- use_module(channel).
:- use_module(query).
:- use_module(networks, [define_relations/0]).
:- user:use_module(pairs).
:- user:use_module(networks, except([define_relations/0])).

/** <module> What `subo shell` and `subo query` have swipl load
*/

%!  start is det.
%
%   The program's arguments are `shell` or `query`, and the two ends of the channel.

start :-
    current_prolog_flag(argv, Arguments),
    append(_, [Mode, RequestFile, ReplyFile], Arguments),
    !,
    open_channel(RequestFile, ReplyFile),
    set_prolog_flag(encoding, utf8),
    forall(member(Stream, [user_input, user_output, user_error]), speak_utf8(Stream)),
    define_relations,
    start(Mode).

start(query) :-
    answer_query.
start(shell) :-
    ask([banner], Banner),
    writeln(user_error, Banner).

speak_utf8(Stream) :-
    set_stream(Stream, encoding(utf8)).
