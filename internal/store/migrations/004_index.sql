-- +goose Up
-- What lets a campaign open without reading its whole log. It is made from the log, and any row may be deleted.
CREATE TABLE index_chunks (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    first    INTEGER NOT NULL, -- the first entry that it covers
    data     BLOB NOT NULL,
    PRIMARY KEY (campaign, first)
) STRICT;
