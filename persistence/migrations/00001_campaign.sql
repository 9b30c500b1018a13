-- +goose Up
PRAGMA application_id = 1112102467; -- "BIVC"
PRAGMA user_version = 1;

-- One row. Undo moves the two cursors; the next action deletes what lies past them.
-- The lineage is shared by a file's copies, and finds its backups after a move.
CREATE TABLE head (
    lineage     TEXT NOT NULL,
    revision    INTEGER NOT NULL,
    last_action INTEGER NOT NULL,
    last_entry  INTEGER NOT NULL
) STRICT;
INSERT INTO head VALUES (lower(hex(randomblob(16))), 0, 0, 0);

-- The latest revisions before this one, which tell a later version of a file from a rival one.
CREATE TABLE ancestor (
    id       INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL
) STRICT;

-- The current state, as JSON.
CREATE TABLE record (
    kind TEXT NOT NULL,
    id   TEXT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (kind, id)
) STRICT;

-- One step of undo: the records before and after, and the journal's end before and after.
CREATE TABLE action (
    id           INTEGER PRIMARY KEY,
    label        TEXT NOT NULL,
    party        TEXT NOT NULL,
    entry_before INTEGER NOT NULL,
    entry_after  INTEGER NOT NULL,
    changes      TEXT NOT NULL
) STRICT;

-- One typed fact a row, with the GM's sentence for it.
CREATE TABLE journal (
    id         INTEGER PRIMARY KEY,
    session    INTEGER NOT NULL,
    party      BLOB NOT NULL,
    at         INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    rule       TEXT NOT NULL,
    who        BLOB NOT NULL,
    who_name   TEXT NOT NULL,
    other      BLOB NOT NULL,
    other_name TEXT NOT NULL,
    what       TEXT NOT NULL,
    why        TEXT NOT NULL,
    text       TEXT NOT NULL,
    n          INTEGER NOT NULL,
    was        INTEGER NOT NULL,
    now        INTEGER NOT NULL,
    find       INTEGER NOT NULL,
    roll       TEXT NOT NULL,
    reason     TEXT NOT NULL,
    secret     INTEGER NOT NULL,
    ruling     INTEGER NOT NULL,
    tone       INTEGER NOT NULL,
    sentence   TEXT NOT NULL,
    search     TEXT NOT NULL
) STRICT;
CREATE INDEX journal_at ON journal (at);
CREATE INDEX journal_who ON journal (who);
CREATE INDEX journal_kind ON journal (kind);
CREATE INDEX journal_session ON journal (session);
CREATE INDEX journal_find ON journal (find) WHERE find > 0;

-- The journal without what has been undone.
CREATE VIEW entry AS SELECT * FROM journal WHERE id <= (SELECT last_entry FROM head);
