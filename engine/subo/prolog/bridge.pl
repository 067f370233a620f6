:- module(subo_bridge, [answer/2, load_module/2, load_text/2]).

/** <module> The one door from Python into Prolog

A request is a JSON text of arrays, strings and numbers. That is Prolog syntax too, so it is read in C, as
data: its strings become atoms and nothing in it is ever called but the predicate that Python names.
*/

:- encoding(utf8).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [existence_error/2]).
:- if(exists_source(library(json))).
:- use_module(library(json), [json_write/3]).
:- else.
:- use_module(library(http/json), [json_write/3]).
:- endif.

% Erased facts slow down every lookup until they are collected, which a second thread does too late.
:- set_prolog_gc_thread(false).

%!  answer(+Request, -Reply) is det.
%
%   Request is [Module, Name, In]. Reply is [0, Out] after Module:Name(In, Out), or [1, Message].

answer(Request, Reply) :-
    catch(( output(Request, Out), term_json([0, Out], Json) ), Error, error_json(Error, Json)),
    with_output_to(string(Reply), json_write(current_output, Json, [width(0)])).

output(Request, Out) :-
    term_string([Module, Name, In], Request, [double_quotes(atom)]),
    (   call(Module:Name, In, Out)
    ->  true
    ;   existence_error(answer, Module:Name)
    ).

error_json(Error, [1, Message]) :-
    format(string(Message), "~W", [Error, [quoted(true), max_depth(12)]]).

% Atoms become strings, or else null, true and false would be taken for JSON's own.
term_json(Term, Json) :-
    (   is_list(Term)
    ->  maplist(term_json, Term, Json)
    ;   number(Term)
    ->  Json = Term
    ;   atom_string(Term, Json)
    ).

%!  load_module(+File, -Module) is det.

load_module(File, Module) :-
    loudly(load_files(File, [if(not_loaded), must_be_module(true), imports([])])),
    absolute_file_name(File, Source),
    source_file_property(Source, module(Module)).

%!  load_text(+Module_Id_Text, -Nothing) is det.

load_text([Module, Id, Text], []) :-
    setup_call_cleanup(open_string(Text, Stream),
                       loudly(load_files(Module:Id, [stream(Stream)])),
                       close(Stream)).

% Left alone, the loader prints a complaint about a clause and goes on without it.
loudly(Load) :-
    nb_setval(subo_complaint, none),
    setup_call_cleanup(asserta((user:thread_message_hook(Term, Kind, _) :- subo_bridge:complaint(Kind, Term)), Hook),
                       Load,
                       erase(Hook)),
    nb_getval(subo_complaint, Complaint),
    (   Complaint == none
    ->  true
    ;   throw(Complaint)
    ).

complaint(Kind, Term) :-
    memberchk(Kind, [error, warning]),
    nb_setval(subo_complaint, Term).
