-- Version 2. The rows of `games`, `records` and `positions` belong to the batch `id >> 16`.
CREATE TABLE collections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    path BLOB UNIQUE          -- null for standard input, and where version 1 kept only the name
);
INSERT INTO collections VALUES (0, '', NULL); -- the player's own games

CREATE TABLE members (
    collection INTEGER NOT NULL,
    game INTEGER NOT NULL,
    PRIMARY KEY (collection, game)
) WITHOUT ROWID;
CREATE INDEX holders ON members (game);

CREATE TABLE batches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp INTEGER             -- for own games, a hash of their saves' names, sizes and times
);

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    black TEXT NOT NULL,
    white TEXT NOT NULL,
    event TEXT NOT NULL,
    date TEXT NOT NULL,
    rule TEXT,
    opening INTEGER,          -- 0 to 12 are D1 to D13, and 13 to 25 are I1 to I13
    result INTEGER NOT NULL,  -- 0 none, 1 Black won, 2 a draw, 3 White won
    moves INTEGER NOT NULL,   -- in a book, with its variations
    words TEXT NOT NULL,      -- the names, event and date as they are searched
    is_book INTEGER NOT NULL,
    version INTEGER NOT NULL, -- 0 the only one, 1 the latest of several, 2 an earlier one
    identity INTEGER,         -- equal for all versions of a game; null for own games
    fingerprint INTEGER       -- equal only for identical records
);
-- An index of every game would be written in random order, which makes a large import crawl.
CREATE INDEX versions ON games (identity, version) WHERE version > 0;

-- Apart from `games`, so that a search has less to read.
CREATE TABLE records (
    id INTEGER PRIMARY KEY,
    record BLOB NOT NULL,     -- SGF, a RenLib file or, for an own game, the ID of its save
    encoding TEXT NOT NULL,
    is_abridged INTEGER NOT NULL -- version 1 stored it, and left some of RenjuNet's fields out
);

-- A batch's positions whose keys begin with the same 12 bits, which are the low bits of `id`.
CREATE TABLE positions (
    id INTEGER PRIMARY KEY,
    entries BLOB NOT NULL
);
