:- encoding(utf8).

/* Pairs found by subo.

   pair(Hyponym, Hypernym, Score)
   link(Hyponym, Hypernym, Kind, HyponymReading, HypernymReading)    the pairs that isa/2 follows
   evidence(Hyponym, Hypernym, Rule, Sentence)
   sentence(Sentence, Text)
   document(Sentence, Document, Source)
*/

:- dynamic pair/3, link/5, evidence/4, sentence/2, document/3.
:- discontiguous pair/3, link/5, evidence/4, sentence/2, document/3.
