-- +goose Up
ALTER TABLE seats ADD COLUMN notes TEXT NOT NULL DEFAULT '';

CREATE TABLE pictures (
    campaign TEXT NOT NULL REFERENCES campaigns,
    id       TEXT NOT NULL, -- a digest of the data
    type     TEXT NOT NULL,
    data     BLOB NOT NULL,
    PRIMARY KEY (campaign, id)
) STRICT;
