"""The knowledge base: one SQLite file with documents, sentences, networks, evidence and pairs."""

from subo.kb.corpus import StoredDocument, StoredSentence
from subo.kb.knowledge_base import KnowledgeBase

__all__ = ["KnowledgeBase", "StoredDocument", "StoredSentence"]
