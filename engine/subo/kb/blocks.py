"""Sentences as bytes.

One parsed sentence hardly compresses, but a run of them shrinks to a quarter. So sentences are stored in
blocks, each sentence packed on its own, so that a look-up decodes only the one that it wants. The
text is not in the block but in the table of sentences, where SQL can reach it.
"""

from collections.abc import Iterable

import zstandard
from msgspec import Raw, msgpack

from subo.document import Language
from subo.errors import SuboError
from subo.network import Arc, Attribute, Mention, Network
from subo.sentence import Proposal, Sentence, Token

BLOCK_SIZE = 32
"""Larger blocks are a little smaller on disk, but a search unpacks a whole block for each hit."""

_Packed = tuple[int, int, tuple[Token, ...], tuple[Arc, ...], tuple[Attribute, ...], tuple[Mention, ...]]
_SENTENCE = msgpack.Decoder(_Packed)
_SLOTS = msgpack.Decoder(list[Raw])
_MENTIONS = msgpack.Decoder(tuple[int | Mention, int | Mention])
_EMPTY_SLOT = Raw(msgpack.encode(None))


def pack_block(sentences: Iterable[Sentence]) -> bytes:
    return _compress([_fields(sentence) for sentence in sentences])


class Block:
    """Slot 0 holds the sentence whose id is the block's, and so on."""

    def __init__(self, data: bytes, language: Language) -> None:
        try:
            self._slots = _SLOTS.decode(zstandard.decompress(data))
        except zstandard.ZstdError as error:
            raise SuboError(f"the knowledge base is damaged: {error}") from error
        self._language = language

    def sentence(self, slot: int, text: str) -> Sentence:
        start, position, tokens, arcs, attributes, mentions = _SENTENCE.decode(self._slots[slot])
        return Sentence(text, start, position, self._language, tokens, Network(arcs, attributes, mentions))

    def without(self, slots: Iterable[int]) -> bytes | None:
        """The block's data with these slots emptied, or None if that leaves nothing."""
        kept = {slot for slot, packed in enumerate(self._slots) if packed != _EMPTY_SLOT}.difference(slots)
        if not kept:
            return None
        return _compress([self._slots[slot] if slot in kept else None for slot in range(max(kept) + 1)])


def pack_mentions(proposal: Proposal, sentence: Sentence) -> bytes:
    """A mention of the network is stored as its number; one of the tagger's own is stored whole."""
    known = sentence.network.mentions
    mentions = proposal.hyponym, proposal.hypernym
    return msgpack.encode([known.index(mention) if mention in known else mention for mention in mentions])


def unpack_mentions(data: bytes, sentence: Sentence) -> tuple[Mention, Mention]:
    known = sentence.network.mentions
    hyponym, hypernym = (known[each] if isinstance(each, int) else each for each in _MENTIONS.decode(data))
    return hyponym, hypernym


def _fields(sentence: Sentence) -> _Packed:
    network = sentence.network
    return (
        sentence.start,
        sentence.position,
        sentence.tokens,
        network.arcs,
        network.attributes,
        network.mentions,
    )


def _compress(slots: list[_Packed] | list[Raw | None]) -> bytes:
    return zstandard.ZstdCompressor(level=9, write_checksum=True).compress(msgpack.encode(slots))
