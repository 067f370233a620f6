:- module(subo_pairs,
          [ pair/3,                     % ?Hyponym, ?Hypernym, ?Score
            link/5,                     % ?Hyponym, ?Hypernym, ?Kind, ?HyponymReading, ?HypernymReading
            isa/2,                      % ?Hyponym, ?Hypernym
            evidence/4,                 % ?Hyponym, ?Hypernym, ?Rule, ?Sentence
            sentence/2,                 % ?Sentence, ?Text
            document/3,                 % ?Sentence, ?Document, ?Source
            why/2                       % +Hyponym, +Hypernym
          ]).
:- encoding(utf8).
:- use_module(channel).

/** <module> The stored pairs and their evidence

Pairs are loaded when first needed. Evidence and sentences stay on disk, and are looked up.
*/

:- dynamic loaded/0, stored:pair/3, stored:link/5.

:- include(isa).

%!  pair(?Hyponym, ?Hypernym, ?Score) is nondet.
%
%   Every is-a pair that was not rejected, whatever its score, best first.

pair(Hyponym, Hypernym, Score) :-
    term_or_open(Hyponym),
    term_or_open(Hypernym),
    need_pairs,
    stored:pair(Hyponym, Hypernym, Score).

%!  link(?Hyponym, ?Hypernym, ?Kind, ?HyponymReading, ?HypernymReading) is nondet.
%
%   A pair that is more likely right than wrong. Kind is `subclass` or `instance`.

link(Hyponym, Hypernym, Kind, HyponymReading, HypernymReading) :-
    need_pairs,
    stored:link(Hyponym, Hypernym, Kind, HyponymReading, HypernymReading).

need_pairs :-
    loaded,
    !.
need_pairs :-
    retractall(stored:pair(_, _, _)),
    retractall(stored:link(_, _, _, _, _)),
    loading(forall(supplied([pairs], Fact), assertz(stored:Fact))),
    assertz(loaded).

term_or_open(Term) :-
    (   var(Term)
    ->  true
    ;   must_be(atom, Term)
    ).

%!  evidence(?Hyponym, ?Hypernym, ?Rule, ?Sentence) is nondet.
%
%   Rule found the pair in the sentence with the number Sentence.

evidence(Hyponym, Hypernym, Rule, Sentence) :-
    term_or_open(Hyponym),
    term_or_open(Hypernym),
    maplist(or_null, [Hyponym, Hypernym], Terms),
    supplied([evidence|Terms], evidence(Hyponym, Hypernym, Rule, Sentence)).

%!  sentence(?Sentence, ?Text) is nondet.

sentence(Sentence, Text) :-
    text_fact(Sentence, sentence(Sentence, Text)).

%!  document(?Sentence, ?Document, ?Source) is nondet.
%
%   Sentence is in the document with the id Document, which came from the file Source.

document(Sentence, Document, Source) :-
    term_or_open(Document),
    text_fact(Sentence, document(Sentence, Document, Source)).

text_fact(Sentence, Fact) :-
    (   var(Sentence)
    ->  supplied([texts, @(null)], Fact)
    ;   must_be(integer, Sentence),
        once(supplied([texts, Sentence], Fact))
    ).

or_null(Term, Value) :-
    (   var(Term)
    ->  Value = @(null)
    ;   Value = Term
    ).

%!  why(+Hyponym, +Hypernym) is det.
%
%   Print what `subo why` prints.

why(Hyponym, Hypernym) :-
    must_be(atom, Hyponym),
    must_be(atom, Hypernym),
    ask([why, Hyponym, Hypernym], Text),
    writeln(Text).
