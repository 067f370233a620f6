% Rules compiled by subo. Add the facts of one sentence, then ask:
%
%     ?- chain, subo(Hyponym, Hypernym).

:- style_check(-singleton).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [append/3, member/2]).

:- multifile subo/2, proposes/3, axiom/2, stratum/1, pattern/2, item/6, word_in/2, query/2.
:- dynamic attribute/3, language/1, tokens/1, mention/6, derived/3.
:- multifile attribute/3, language/1, tokens/1, mention/6.
