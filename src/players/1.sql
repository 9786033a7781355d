-- Times are in milliseconds since 1970. Two programs may make the file at once, hence IF NOT EXISTS.

CREATE TABLE IF NOT EXISTS players (
    key INTEGER PRIMARY KEY,
    -- The same after a reset, and on another computer.
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    picture TEXT NOT NULL,
    added INTEGER NOT NULL,
    is_first INTEGER NOT NULL,
    -- When they were removed or reset.
    departed INTEGER,
    was_reset INTEGER NOT NULL
);

-- The progress log.
CREATE TABLE IF NOT EXISTS entries (
    player INTEGER NOT NULL,
    time INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (player, time, json)
) WITHOUT ROWID;

-- shelf.rs lists the shelves. Player 0 is the computer itself.
CREATE TABLE IF NOT EXISTS items (
    player INTEGER NOT NULL,
    shelf TEXT NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (player, shelf, name)
) WITHOUT ROWID;

CREATE INDEX IF NOT EXISTS items_by_name ON items (shelf, name);
