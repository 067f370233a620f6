%%% What shallow patterns rely on
%
%   A pattern is a set of items. item(Item, Text, From, To, Capture, Following) holds when Item matches
%   from the position From to the position To, counted from 1, and one of the items Following, or
%   `end`, must match at To. Text has the tokens, the longest noun phrase's length and a memo, so that
%   no item is followed up twice from one place: finding a match takes linear time, and finding all
%   pairs at most quadratic time.

%!  pattern_concepts(+Pattern, ?A1, ?A2) is nondet.

pattern_concepts(Pattern, A1, A2) :-
    pattern_pairs(Pattern, Pairs),
    member(Hyponym-Hypernym, Pairs),
    mention(_, _, Hyponym, _, A1, _),
    mention(_, _, Hypernym, _, A2, _),
    A1 \== A2.

%!  pattern_pairs(+Pattern, -Pairs) is semidet.
%
%   Pairs is the ordered set of the mentions that one match captures in the first and second role.

pattern_pairs(Pattern, Pairs) :-
    pattern(Pattern, Starts),
    with_text(Text, findall(Pair, captured_pair(Text, Starts, _, none, Pair), Found)),
    sort(Found, Pairs).

with_text(text(Tokens, Longest, Memo), Goal) :-
    findall(Length, ( mention(From, To, _, _, _, _), Length is To - From ), Lengths),
    sort(0, @>=, [0|Lengths], [Longest|_]),
    (   tokens(Tokens)
    ->  true
    ;   compound_name_arity(Tokens, row, 0)
    ),
    setup_call_cleanup(trie_new(Memo), Goal, trie_destroy(Memo)).

% Walks all ways to the end, holding on to at most one earlier capture.
captured_pair(Text, Items, From, Held, Pair) :-
    step(Text, Items, From, Item, To, Capture, Following),
    (   captures_pair(Held, Capture, Pair)
    ;   held(Held, Capture, Next),
        first_visit(Text, holding(Next, Item, To)),
        captured_pair(Text, Following, To, Next, Pair)
    ).

captures_pair(1-Hyponym, 2-Hypernym, Hyponym-Hypernym).
captures_pair(2-Hypernym, 1-Hyponym, Hyponym-Hypernym).

held(Held, _, Held).
held(none, Role-Mention, Role-Mention).

first_visit(text(_, _, Memo), State) :-
    trie_insert(Memo, State, true).

%!  pattern_matches(+Pattern, -Matches) is semidet.
%
%   Matches has From-To-Captures for each position at which a match starts: where the longest one ends,
%   and the Role-Mention that any of them captures.

pattern_matches(Pattern, Matches) :-
    pattern(Pattern, Starts),
    with_text(Text, findall(Match, longest_match(Text, Starts, Match), Matches)).

longest_match(Text, Starts, From-To-Captures) :-
    position(Text, From),
    setof(End-Capture, reached(Text, Starts, From, From, End, Capture), Reached),
    sort(1, @>=, Reached, [To-_|_]),
    findall(Role-Mention, member(_-(Role-Mention), Reached), Captures).

reached(Text, Items, Start, From, End, Captured) :-
    step(Text, Items, From, Item, To, Capture, Following),
    (   End-Captured = To-Capture
    ;   first_visit(Text, starting(Start, Item, To)),
        reached(Text, Following, Start, To, End, Captured)
    ).

% One of Items matches, and the pattern can be finished from there.
step(Text, Items, From, Item, To, Capture, Following) :-
    member(Item, Items),
    item(Item, Text, From, To, Capture, Following),
    Text = text(_, _, Memo),
    (   trie_lookup(Memo, Item-To, Known)
    ->  Known == true
    ;   ahead(Text, Following, To)
    ->  trie_insert(Memo, Item-To, true)
    ;   trie_insert(Memo, Item-To, false),
        fail
    ).

%!  ahead(+Text, +Items, +From) is semidet.
%
%   The pattern that goes on with one of Items can be finished from the position From.

ahead(Text, Items, From) :-
    (   memberchk(end, Items)
    ->  true
    ;   step(Text, Items, From, _, _, _, _)
    ->  true
    ).

token(text(Tokens, _, _), From, To, Form, Lemma, Tag) :-
    arg(From, Tokens, [Form, Lemma, Tag]),
    To is From + 1.

rest_of_mention(text(_, Longest, _), From, To, Mention, Node, Concept, Kind) :-
    Earliest is From - Longest + 1,
    between(Earliest, From, First),
    mention(First, To, Mention, Node, Concept, Kind),
    From < To.

position(Text, Position) :-
    text_end(Text, End),
    between(1, End, Position).

text_end(text(Tokens, _, _), End) :-
    compound_name_arity(Tokens, _, Length),
    End is Length + 1.
