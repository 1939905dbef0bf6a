-- +goose Up
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE campaigns (
    id     TEXT PRIMARY KEY,
    name   TEXT NOT NULL,
    system TEXT NOT NULL,
    origin TEXT NOT NULL,
    invite TEXT NOT NULL
) STRICT;

-- The event log. Rows are only ever appended.
CREATE TABLE entries (
    campaign TEXT NOT NULL REFERENCES campaigns,
    seq      INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    request  TEXT NOT NULL,
    seat     TEXT NOT NULL,
    command  TEXT NOT NULL,
    dice     TEXT NOT NULL, -- JSON, as are events and lines
    events   TEXT NOT NULL,
    lines    TEXT NOT NULL,
    at       INTEGER NOT NULL, -- Unix milliseconds
    version  TEXT NOT NULL, -- of the Referee whose rules decided it
    PRIMARY KEY (campaign, seq)
) STRICT;

CREATE TABLE seats (
    campaign  TEXT NOT NULL REFERENCES campaigns,
    id        TEXT NOT NULL,
    secret    TEXT NOT NULL,
    claims    TEXT NOT NULL, -- JSON
    real_dice INTEGER NOT NULL,
    PRIMARY KEY (campaign, id)
) STRICT;
