-- A user's own bar on staking, in every server.
CREATE TABLE breaks (
    user_id BIGINT NOT NULL PRIMARY KEY,
    made_at BIGINT NOT NULL,
    ends_at BIGINT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE no_dms (
    user_id BIGINT NOT NULL PRIMARY KEY
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

-- The members who asked to be forgotten, until they play again. `erasure` is JSON, and `due_at` is when to look next.
CREATE TABLE erasures (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    erasure TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id)
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
CREATE INDEX erasures_by_time ON erasures (due_at);

-- The members who are known to have left.
CREATE TABLE absences (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id)
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

-- The servers that have removed the bot, and when their names and text are to be erased.
CREATE TABLE removals (
    server_id BIGINT NOT NULL PRIMARY KEY,
    due_at BIGINT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

-- It is 0 for a DM, and for a message whose server is not known.
ALTER TABLE outbox ADD COLUMN server_id BIGINT NOT NULL DEFAULT 0;
CREATE INDEX questions_by_channel ON questions (channel_id);
UPDATE outbox SET server_id = COALESCE((SELECT q.server_id FROM questions q WHERE q.channel_id = outbox.channel_id LIMIT 1), 0)
WHERE channel_id <> 0;
DROP INDEX questions_by_channel ON questions;
CREATE INDEX outbox_by_server ON outbox (server_id);
