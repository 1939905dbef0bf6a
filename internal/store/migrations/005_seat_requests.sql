-- +goose Up
-- A freed seat has no link, and stays for the sake of its notes.
ALTER TABLE seats ADD COLUMN freed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN ask TEXT NOT NULL DEFAULT '{}'; -- JSON
ALTER TABLE seats ADD COLUMN grants_undo INTEGER NOT NULL DEFAULT 0;
