CREATE TABLE tables (
    code TEXT PRIMARY KEY,
    class_id TEXT,
    played_at REAL NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX tables_by_class ON tables (class_id) WHERE class_id IS NOT NULL;
CREATE TABLE choices (
    code TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    choice TEXT NOT NULL
);
CREATE TABLE games (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    header TEXT NOT NULL,
    PRIMARY KEY (code, number)
);
CREATE TABLE steps (
    code TEXT NOT NULL,
    number INTEGER NOT NULL,
    place INTEGER NOT NULL,
    progress TEXT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (code, number, place),
    FOREIGN KEY (code, number) REFERENCES games ON DELETE CASCADE
) WITHOUT ROWID;
