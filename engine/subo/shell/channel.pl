:- module(subo_channel,
          [ open_channel/2,             % +RequestFile, +ReplyFile
            ask/2,                      % +Request, -Reply
            supplied/2,                 % +Request, -Term
            refuse/1,                   % +Message
            loading/1                   % :Goal
          ]).
:- encoding(utf8).
:- use_module(library(http/json), [json_write/3]).
:- use_module(library(lists), [member/2]).

/** <module> The line to the Python process that holds the knowledge base

A request is a list of text and numbers, sent as one line of JSON. Each gets one term in reply.
*/

:- meta_predicate loading(0).

open_channel(RequestFile, ReplyFile) :-
    open(RequestFile, append, _, [alias(subo_requests), encoding(utf8)]),
    open(ReplyFile, read, _, [alias(subo_replies), encoding(utf8), bom(false)]),
    % Otherwise every later message would begin with the place of the last reply.
    set_stream(subo_replies, record_position(false)).

%!  ask(+Request:list, -Reply) is det.
%
%   @error subo(Message) if the request is refused.

ask(Request, Reply) :-
    % Ctrl-C between a request and its reply would leave that reply for the next request.
    with_mutex(subo_channel, sig_atomic(exchange(Request, Term))),
    (   Term = refused(Message)
    ->  refuse(Message)
    ;   Reply = Term
    ).

exchange(Request, Reply) :-
    json_write(subo_requests, Request, [width(0), null(@(null)), true(@(true)), false(@(false))]),
    nl(subo_requests),
    flush_output(subo_requests),
    read_term(subo_replies, Reply, [module(subo_channel)]).

%!  supplied(+Request:list, ?Term) is nondet.
%
%   Term is among the answers to Request, which are fetched a page at a time.

supplied(Request, Term) :-
    ask(Request, page(Terms, Cursor)),
    (   Cursor == last
    ->  member(Term, Terms)
    ;   setup_call_cleanup(true, paged(Terms, Cursor, Term), ask([close, Cursor], _))
    ).

paged(Terms, _, Term) :-
    member(Term, Terms).
paged(_, Cursor, Term) :-
    ask([more, Cursor], page(Terms, Cursor)),
    paged(Terms, Cursor, Term).

%!  loading(:Goal) is det.
%
%   Call Goal, whose time does not count against a query's limit.

loading(Goal) :-
    setup_call_cleanup(ask([loading], _), once(Goal), ask([loaded], _)).

%!  refuse(+Message)
%
%   Raise an error that shows Message alone: its context leaves no room for a backtrace.

refuse(Message) :-
    throw(error(subo(Message), subo)).

:- multifile prolog:error_message//1.

prolog:error_message(subo(Message)) --> ['~w'-[Message]].
