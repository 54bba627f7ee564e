-- The last days' games against the bot. `gain` is what its member won, or until it ends the most that they could.
CREATE TABLE solo_games (
    address VARCHAR(44) NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    gain BIGINT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
CREATE INDEX solo_games_by_member ON solo_games (server_id, user_id);

-- Those that are not over. `id` is that of the command which began one, and `tournament` is JSON.
CREATE TABLE tournaments (
    id BIGINT NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    tournament TEXT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

-- `place` is 1 for the final, 2 and 3 for the semi-finals, and so on. `pairing` is JSON.
CREATE TABLE pairings (
    tournament_id BIGINT NOT NULL,
    place BIGINT NOT NULL,
    pairing TEXT NOT NULL,
    PRIMARY KEY (tournament_id, place)
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

ALTER TABLE questions ADD COLUMN tournament_id BIGINT NOT NULL DEFAULT 0;
