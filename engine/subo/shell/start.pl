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
%   The program's arguments are `shell` or `query`, the two ends of the channel, and a pipe that
%   closes when Python ends.

start :-
    current_prolog_flag(argv, Arguments),
    append(_, [Mode, RequestFile, ReplyFile, Lifeline], Arguments),
    !,
    open_channel(RequestFile, ReplyFile),
    set_prolog_flag(encoding, utf8),
    forall(member(Stream, [user_input, user_output, user_error]), speak_utf8(Stream)),
    define_relations,
    start(Mode, Lifeline).

start(query, Lifeline) :-
    thread_create(halt_with(Lifeline), _, [detached(true)]),
    answer_query.
start(shell, _) :-
    % A mistyped query should not open the debugger.
    set_prolog_flag(debug_on_error, false),
    ask([banner], Banner),
    writeln(user_error, Banner).

%   Python keeps the time limit, so an endless goal must not outlive it.

halt_with(Lifeline) :-
    open(Lifeline, read, Stream, [type(binary)]),
    get_byte(Stream, _),
    halt(1).

speak_utf8(Stream) :-
    set_stream(Stream, encoding(utf8)).

%   Without the debugger, the toplevel would call each mistake an unhandled exception.

:- multifile prolog:message//1.

prolog:message(unhandled_exception(error(Formal, Context))) -->
    prolog:translate_message(error(Formal, Context)).
