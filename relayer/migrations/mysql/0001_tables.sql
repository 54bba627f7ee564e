-- Discord ids are stored as signed 64-bit numbers, and 0 stands for none.
-- `progress` is 0 until the game's account has been seen, 1 while it runs, and 2 once its result is posted.

CREATE TABLE members (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name VARCHAR(255) NOT NULL,
    PRIMARY KEY (server_id, user_id)
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE wallets (
    user_id BIGINT NOT NULL PRIMARY KEY,
    wallet VARCHAR(44) NOT NULL UNIQUE
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE links (
    user_id BIGINT NOT NULL,
    token_hash VARCHAR(64) NOT NULL PRIMARY KEY,
    name VARCHAR(255) NOT NULL,
    expires_at BIGINT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE matches (
    address VARCHAR(44) NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    invited MEDIUMTEXT NOT NULL,
    players MEDIUMTEXT NOT NULL,
    progress BIGINT NOT NULL,
    round BIGINT NOT NULL,
    round_deadline BIGINT NOT NULL,
    called_off VARCHAR(32) NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE rejections (
    address VARCHAR(44) NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (address, user_id)
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE picks (
    address VARCHAR(44) NOT NULL,
    round BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    pick BIGINT NOT NULL,
    PRIMARY KEY (address, round, user_id)
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE questions (
    address VARCHAR(44) NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    creator_id BIGINT NOT NULL,
    asset VARCHAR(44) NOT NULL,
    question MEDIUMTEXT NOT NULL,
    answers MEDIUMTEXT NOT NULL,
    created_at BIGINT NOT NULL,
    progress BIGINT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
CREATE UNIQUE INDEX questions_by_number ON questions (server_id, number);
CREATE INDEX questions_by_server ON questions (server_id, progress);

-- A row begun by /dice has an invitation's id and no address until its host opens the table.
CREATE TABLE dice_tables (
    id VARCHAR(44) NOT NULL PRIMARY KEY,
    address VARCHAR(44) UNIQUE,
    key_hash VARCHAR(64) NOT NULL,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    host_id BIGINT NOT NULL,
    opponent_id BIGINT NOT NULL,
    opponent_wallet VARCHAR(44) NOT NULL,
    stake BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    progress BIGINT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
CREATE INDEX dice_tables_by_progress ON dice_tables (progress);

-- Written before the bytes are sent, and deleted once everyone waiting on them has been answered.
CREATE TABLE transactions (
    signature VARCHAR(88) NOT NULL PRIMARY KEY,
    shard BIGINT NOT NULL,
    wire MEDIUMTEXT NOT NULL,
    last_valid_height BIGINT NOT NULL,
    intents MEDIUMTEXT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE spending (
    day BIGINT NOT NULL PRIMARY KEY,
    lamports BIGINT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE outbox (
    id VARCHAR(128) NOT NULL PRIMARY KEY,
    shard BIGINT NOT NULL,
    position BIGINT NOT NULL,
    place MEDIUMTEXT NOT NULL,
    message MEDIUMTEXT NOT NULL,
    revision BIGINT NOT NULL,
    waiting BIGINT NOT NULL,
    attempted_at BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    keep_until BIGINT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
CREATE INDEX outbox_by_position ON outbox (waiting, position);

-- Every number of shards that relayers have run with; see the shard lock.
CREATE TABLE shard_counts (
    shards BIGINT NOT NULL PRIMARY KEY
) ENGINE = InnoDB;
