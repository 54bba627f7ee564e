-- What the results of one game have in common, which each of them used to repeat.
-- A game is found by its `name`. That is its address, until another game might be given that.
CREATE TABLE played_games (
    id BIGINT NOT NULL PRIMARY KEY,
    name VARCHAR(44) NOT NULL,
    address VARCHAR(44) NOT NULL,
    server_id BIGINT NOT NULL,
    asset VARCHAR(44) NOT NULL,
    kind VARCHAR(64) NOT NULL
) WITHOUT ROWID;
CREATE UNIQUE INDEX played_games_by_name ON played_games (name);
INSERT INTO played_games
SELECT ROW_NUMBER() OVER (ORDER BY game), game,
    MIN(result ->> '$.game'),
    MIN(CAST(result ->> '$.server' AS INTEGER)),
    MIN(result ->> '$.asset'),
    MIN(result -> '$.kind')
FROM results GROUP BY game;

-- Amounts are text, since they may pass 63 bits. `server_id` is 0 for a player who was forgotten.
CREATE TABLE short_results (
    game_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    sequence BIGINT NOT NULL,
    season BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    utc_offset BIGINT NOT NULL,
    verdict VARCHAR(16) NOT NULL,
    stake VARCHAR(20) NOT NULL,
    payout VARCHAR(20) NOT NULL,
    outcome BIGINT NOT NULL,
    round BIGINT NOT NULL,
    short VARCHAR(20) NOT NULL,
    is_official BIGINT NOT NULL,
    is_solo BIGINT NOT NULL,
    never_moved BIGINT NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
INSERT INTO short_results
SELECT g.id, r.user_id, r.server_id, r.sequence, r.season,
    CAST(result ->> '$.at' AS INTEGER),
    COALESCE(CAST(result ->> '$.utc_offset' AS INTEGER), 0),
    result ->> '$.verdict',
    result -> '$.stake',
    result -> '$.payout',
    CAST(result ->> '$.outcome' AS INTEGER),
    CAST(result ->> '$.round' AS INTEGER),
    result -> '$.short',
    result LIKE '%"is_official":true%',
    result LIKE '%"is_solo":true%',
    result LIKE '%"never_moved":true%'
FROM results r JOIN played_games g ON g.name = r.game;
DROP TABLE results;
ALTER TABLE short_results RENAME TO results;
CREATE INDEX results_by_member ON results (server_id, user_id, sequence);
CREATE INDEX results_by_server ON results (server_id, sequence);
