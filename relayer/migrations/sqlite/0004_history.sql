-- The entries that have been written, so that one which is offered again changes nothing. Old names are pruned.
CREATE TABLE entries (
    name VARCHAR(128) NOT NULL PRIMARY KEY,
    written_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX entries_by_age ON entries (written_at);

-- One row. Whoever writes entries updates it first, so that writers take turns.
CREATE TABLE entry_turn (
    id BIGINT NOT NULL PRIMARY KEY
) WITHOUT ROWID;
INSERT INTO entry_turn (id) VALUES (0);

-- What each member's history adds up to. Until it is `anchored` to their purse, it lacks what came before it.
CREATE TABLE balances (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    balance BIGINT NOT NULL,
    in_play BIGINT NOT NULL,
    last_position BIGINT NOT NULL,
    anchored BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id)
) WITHOUT ROWID;

-- Each member's lines are numbered from 1; 0 is for what came before them. `cause` is JSON.
CREATE TABLE history (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    position BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    cause VARCHAR(255) NOT NULL,
    amount BIGINT NOT NULL,
    balance BIGINT NOT NULL,
    in_play BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id, position)
) WITHOUT ROWID;

-- How each game ended for each player. `sequence` orders them, `season` is 0 outside any, and `result` is JSON.
CREATE TABLE results (
    game VARCHAR(44) NOT NULL,
    user_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    sequence BIGINT NOT NULL,
    season BIGINT NOT NULL,
    result VARCHAR(512) NOT NULL,
    PRIMARY KEY (game, user_id)
) WITHOUT ROWID;
CREATE INDEX results_by_member ON results (server_id, user_id, sequence);

-- Every leaderboard. `score` orders one, and a `band` is a narrow range of scores. `amount` is exact, and may pass 64 bits.
CREATE TABLE standings (
    server_id BIGINT NOT NULL,
    board VARCHAR(80) NOT NULL,
    user_id BIGINT NOT NULL,
    band BIGINT NOT NULL,
    score BIGINT NOT NULL,
    amount VARCHAR(40) NOT NULL,
    hits BIGINT NOT NULL,
    guesses BIGINT NOT NULL,
    PRIMARY KEY (server_id, board, user_id)
) WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (server_id, board, band DESC, score DESC, user_id);

-- How many standings each band has, so that a rank is found without counting everyone above it.
CREATE TABLE bands (
    server_id BIGINT NOT NULL,
    board VARCHAR(80) NOT NULL,
    band BIGINT NOT NULL,
    members BIGINT NOT NULL,
    PRIMARY KEY (server_id, board, band)
) WITHOUT ROWID;

-- Each member's last daily claim, and how many days in a row end with it.
CREATE TABLE claims (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id)
) WITHOUT ROWID;

-- What moderators have done. `target_id`, `question` and `amount` are 0 where they don't apply.
CREATE TABLE actions (
    entry VARCHAR(128) NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    actor_id BIGINT NOT NULL,
    kind VARCHAR(32) NOT NULL,
    target_id BIGINT NOT NULL,
    question BIGINT NOT NULL,
    amount BIGINT NOT NULL,
    note TEXT NOT NULL
) WITHOUT ROWID;

-- Settings made in Discord. `setting` is JSON.
CREATE TABLE server_settings (
    server_id BIGINT NOT NULL,
    name VARCHAR(64) NOT NULL,
    setting TEXT NOT NULL,
    PRIMARY KEY (server_id, name)
) WITHOUT ROWID;

CREATE TABLE exclusions (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id)
) WITHOUT ROWID;

-- `season` is JSON. `stage` is 0 while it runs, 1 and 2 while it is ending, and 3 once it is over.
CREATE TABLE seasons (
    server_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    stage BIGINT NOT NULL,
    season TEXT NOT NULL,
    PRIMARY KEY (server_id, number)
) WITHOUT ROWID;

-- JSON: a question's judge, edits, rulings and corrections.
CREATE TABLE question_details (
    address VARCHAR(44) NOT NULL PRIMARY KEY,
    details TEXT NOT NULL
) WITHOUT ROWID;

-- Liar's Dice for points. `game` is JSON, and holds both secrets until the table ends.
CREATE TABLE dealt_tables (
    address VARCHAR(44) NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    host_id BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    game TEXT NOT NULL
) WITHOUT ROWID;
