:- module(subo_networks,
          [ arc/4,                      % ?Sentence, ?Relation, ?Source, ?Target
            attribute/3,                % ?Node, ?Key, ?Value
            mention/4,                  % ?Sentence, ?Node, ?Concept, ?Term
            network/1,                  % +Sentence
            networks/1,                 % +Choice
            subo/2,                     % ?Hyponym, ?Hypernym
            subo/4,                     % ?Hyponym, ?Hypernym, ?Rule, ?Sentence
            rules/0,
            rules/1,                    % +Files
            reload/0,
            define_relations/0
          ]).
:- encoding(utf8).
:- use_module(channel).

/** <module> The networks, and the rules live over them

The chosen networks' arcs, attributes and mentions are each loaded when first needed. The node c5 of
sentence 17 is s17c5 here, so no two sentences share an anonymous node. They do share concepts, so rules
never run on this common store: subo/4 has them matched a sentence at a time.
*/

:- dynamic loaded/1, warned/0, relation/1, stored:attribute/3, stored:mention/4.

%!  define_relations is det.
%
%   Define sub/2, prop/2 and the other relations in the module user.

define_relations :-
    ask([relations], Relations),
    forall(member(Relation, Relations), define_relation(Relation)).

define_relation(Relation) :-
    assertz(relation(Relation)),
    dynamic(stored:Relation/3),
    Head =.. [Relation, Source, Target],
    Fact =.. [Relation, Source, Target, _],
    assertz(user:(Head :- subo_networks:need(arcs), stored:Fact)),
    compile_predicates([user:Relation/2]).

%!  arc(?Sentence, ?Relation, ?Source, ?Target) is nondet.

arc(Sentence, Relation, Source, Target) :-
    need(arcs),
    relation(Relation),
    call(stored:Relation, Source, Target, Sentence).

%!  attribute(?Node, ?Key, ?Value) is nondet.

attribute(Node, Key, Value) :-
    need(attributes),
    stored:attribute(Node, Key, Value).

%!  mention(?Sentence, ?Node, ?Concept, ?Term) is nondet.
%
%   Term is how pair/3 would spell, as a hyponym, the noun phrase behind Node and Concept.

mention(Sentence, Node, Concept, Term) :-
    need(mentions),
    stored:mention(Sentence, Node, Concept, Term).

%!  network(+Sentence) is det.
%
%   Print a sentence's network, whether it is loaded or not.

network(Sentence) :-
    must_be(integer, Sentence),
    ask([network, Sentence], Text),
    write(Text).

%!  networks(+Choice) is det.
%
%   Work on these networks from now on: `all`, word(Lemma), document(Id), or a list of the last two.

networks(Choice) :-
    must_be(ground, Choice),
    flatten([Choice], Choices),
    (   choices_request(Choices, Words, Documents)
    ->  ask([choose, Words, Documents], Summary)
    ;   domain_error('all, word(Lemma), document(Id) or a list', Choice)
    ),
    retractall(warned),
    forall(retract(loaded(Part)), forget(Part)),
    format(user_error, "% ~w~n", [Summary]).

choices_request([all], [], []) :-
    !.
choices_request(Choices, Words, Documents) :-
    findall(Word, (member(word(W), Choices), atom_string(W, Word)), Words),
    findall(Document, (member(document(D), Choices), atom_string(D, Document)), Documents),
    append(Words, Documents, [First|Rest]),
    same_length([First|Rest], Choices).

need(Part) :-
    warn_of_part,
    (   loaded(Part)
    ->  true
    ;   forget(Part),                   % what an interrupted load has left
        loading(forall(supplied([networks, Part], Fact), assertz(stored:Fact))),
        assertz(loaded(Part))
    ).

forget(arcs) :- forall(relation(Relation), (functor(Fact, Relation, 3), retractall(stored:Fact))).
forget(attributes) :- retractall(stored:attribute(_, _, _)).
forget(mentions) :- retractall(stored:mention(_, _, _, _)).

%   Once in each query that reads the networks, if only some of them are chosen.

warn_of_part :-
    (   warned
    ->  true
    ;   ask([warn_of_part], _),
        assertz(warned)
    ).

:- multifile user:expand_query/4.

user:expand_query(_, _, _, _) :-
    retractall(warned),
    fail.

%!  subo(?Hyponym, ?Hypernym) is nondet.
%
%   The rules, as they are now, find these two concepts in some sentence.

subo(Hyponym, Hypernym) :-
    distinct(Hyponym-Hypernym, subo(Hyponym, Hypernym, _, _)).

%!  subo(?Hyponym, ?Hypernym, ?Rule, ?Sentence) is nondet.

subo(Hyponym, Hypernym, Rule, Sentence) :-
    exclude(var, [Hyponym, Hypernym], Concepts),
    exclude(var, [Sentence], Sentences),
    must_be(list(atom), Concepts),
    must_be(list(integer), Sentences),
    warn_of_part,
    supplied([matches, Concepts, Sentences], subo(Hyponym, Hypernym, Rule, Sentence)).

%!  rules is det.
%
%   Print the Horn clauses behind subo/2.

rules :-
    ask([clauses], Text),
    write(Text).

%!  rules(+Files) is det.
%
%   Use these rules for subo/2: a file, a folder, `builtin`, or a list of them.

rules(Files) :-
    flatten([Files], List),
    maplist(atom_string, List, Names),
    ask([rules, Names], Summary),
    format(user_error, "% ~w~n", [Summary]).

%!  reload is det.
%
%   Read the rule files again. If they have a mistake, the rules stay as they were.

reload :-
    ask([reload], Summary),
    format(user_error, "% ~w~n", [Summary]).
