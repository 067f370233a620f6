-- The corpus and what the rules found in it. docs/knowledge-base.md describes the format.

CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL  -- JSON
);

CREATE TABLE sources (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,  -- as the evidence shows it; stays when the file moves
    path BLOB UNIQUE            -- where the file was last read; NULL for standard input
);

-- A long text has a row for each of its parts.
CREATE TABLE documents (
    id INTEGER PRIMARY KEY,
    source INTEGER NOT NULL REFERENCES sources,
    name TEXT NOT NULL,  -- the id as given
    start INTEGER NOT NULL,
    digest BLOB NOT NULL,
    title TEXT,
    description TEXT,
    skipped TEXT         -- JSON: the reasons why sentences were left out
);
CREATE INDEX documents_by_name ON documents (source, name, start);

-- Whole sentences with tokens and networks, compressed together. See blocks.py.
CREATE TABLE blocks (
    id INTEGER PRIMARY KEY,  -- the id of its first sentence
    data BLOB NOT NULL
);

CREATE TABLE sentences (
    id INTEGER PRIMARY KEY,
    document INTEGER NOT NULL REFERENCES documents,
    block INTEGER NOT NULL REFERENCES blocks,
    position INTEGER NOT NULL,
    start INTEGER NOT NULL,
    page INTEGER,
    text TEXT NOT NULL
);
CREATE INDEX sentences_by_document ON sentences (document);

-- From a word to the ids of the sentences that have it. See words.py.
CREATE VIRTUAL TABLE words USING fts5 (keys, content='', detail=none, columnsize=0, tokenize=ascii);

-- A row for each pair that a rule or the tagger proposed in a sentence.
CREATE TABLE evidence (
    sentence INTEGER NOT NULL REFERENCES sentences,
    number INTEGER NOT NULL,
    rule TEXT NOT NULL,
    relation TEXT NOT NULL,
    hyponym TEXT NOT NULL,
    hypernym TEXT NOT NULL,
    mentions BLOB NOT NULL,
    PRIMARY KEY (sentence, number)
) WITHOUT ROWID;
