-- A group of questions with one card. `id` is that of the command which began it, and `slate` is JSON.
CREATE TABLE slates (
    id BIGINT NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    progress BIGINT NOT NULL,
    slate MEDIUMTEXT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
CREATE INDEX slates_by_server ON slates (server_id, id);

ALTER TABLE questions ADD COLUMN slate_id BIGINT NOT NULL DEFAULT 0;
CREATE INDEX questions_by_slate ON questions (slate_id);

-- When a claim was made, and the midnight after it. Both are 0 for one that has only its UTC `day`.
ALTER TABLE claims ADD COLUMN made_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE claims ADD COLUMN due_at BIGINT NOT NULL DEFAULT 0;

-- When members could last reach each shard, and each time that they could not for about a day or more.
CREATE TABLE uptime (
    shard BIGINT NOT NULL PRIMARY KEY,
    up_at BIGINT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
CREATE TABLE outages (
    shard BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (shard, began_at)
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
