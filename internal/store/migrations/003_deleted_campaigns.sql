-- +goose Up
-- A deleted campaign keeps all of its rows, so that it can be brought back.
CREATE TABLE deletions (
    campaign TEXT PRIMARY KEY REFERENCES campaigns,
    at       INTEGER NOT NULL, -- Unix milliseconds
    origin   TEXT NOT NULL -- set aside, so that its encounter can be started afresh
) STRICT;
