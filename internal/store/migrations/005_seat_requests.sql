-- +goose Up
-- A freed seat has no link, and stays for the sake of its notes.
ALTER TABLE seats ADD COLUMN freed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN ask TEXT NOT NULL DEFAULT '{}'; -- JSON
ALTER TABLE seats ADD COLUMN grants_undo INTEGER NOT NULL DEFAULT 0;

ALTER TABLE seats ADD COLUMN looking INTEGER NOT NULL DEFAULT 0; -- at which scene
ALTER TABLE entries ADD COLUMN witnesses TEXT NOT NULL DEFAULT 'null'; -- JSON
ALTER TABLE entries ADD COLUMN scenes TEXT NOT NULL DEFAULT 'null'; -- JSON
ALTER TABLE entries ADD COLUMN target INTEGER NOT NULL DEFAULT 0;
