-- One row. See `Head`.
CREATE TABLE head (
    slot INTEGER NOT NULL,
    time INTEGER NOT NULL,
    ahead INTEGER NOT NULL,
    transactions INTEGER NOT NULL,
    day INTEGER NOT NULL,
    spent_today INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    held_until INTEGER NOT NULL,
    database_revision INTEGER NOT NULL
) STRICT;
INSERT INTO head VALUES (0, 0, 0, 0, 0, 0, 0, 0, 0);

-- `prefix` is what the program's accounts are searched by: their type, then their first field.
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    address BLOB NOT NULL UNIQUE,
    lamports INTEGER NOT NULL,
    owner BLOB NOT NULL,
    data BLOB NOT NULL,
    prefix BLOB NOT NULL
) STRICT;
CREATE INDEX accounts_by_prefix ON accounts (prefix);

-- The history: every event that the program has emitted, in order. Only this table grows with play.
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    game BLOB NOT NULL,
    signature BLOB NOT NULL,
    data BLOB NOT NULL
) STRICT;
CREATE INDEX events_by_game ON events (game);
CREATE INDEX events_by_signature ON events (signature);

-- Signed transactions, until well after they could be sent again. `error` is JSON, and null if it landed.
CREATE TABLE signed (
    signature BLOB PRIMARY KEY,
    written INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    error TEXT NOT NULL
) STRICT;

-- What requests asked to have committed with them, for as long as their senders may look for it.
CREATE TABLE notes (
    written INTEGER NOT NULL,
    request INTEGER NOT NULL,
    signature BLOB NOT NULL,
    text TEXT NOT NULL
) STRICT;
