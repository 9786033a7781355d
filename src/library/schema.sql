-- Version 1. The rows of the other tables belong to the batch `id >> 16`.
CREATE TABLE batches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    collection TEXT NOT NULL, -- empty for the player's own games
    games INTEGER NOT NULL,
    stamp INTEGER,            -- for own games, a hash of their saves' names, sizes and times
    fingerprints BLOB NOT NULL -- eight bytes for each imported game, to know it again by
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
    moves INTEGER NOT NULL,
    words TEXT NOT NULL       -- the names, event and date as they are searched
);

-- Apart from `games`, so that a search has less to read.
CREATE TABLE records (
    id INTEGER PRIMARY KEY,
    record TEXT NOT NULL      -- SGF or, for an own game, the ID of its save
);

-- A batch's positions whose keys begin with the same 12 bits, which are the low bits of `id`.
CREATE TABLE positions (
    id INTEGER PRIMARY KEY,
    entries BLOB NOT NULL
);
