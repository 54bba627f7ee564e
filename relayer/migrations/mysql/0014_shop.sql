-- As Discord last gave it. Empty is English.
ALTER TABLE servers ADD COLUMN locale VARCHAR(16) NOT NULL DEFAULT '';
-- Of the reply.
ALTER TABLE interactions ADD COLUMN locale VARCHAR(16) NOT NULL DEFAULT '';

-- What is on sale. `id` is that of the command which added it, and `item` is JSON.
CREATE TABLE shop_items (
    id BIGINT NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    sold BIGINT NOT NULL,
    item TEXT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
CREATE INDEX shop_items_by_server ON shop_items (server_id);

-- `due_at` is when the bot next has something to do about it, and `purchase` is JSON.
CREATE TABLE purchases (
    id BIGINT NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    is_open BIGINT NOT NULL,
    purchase TEXT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
CREATE INDEX purchases_by_member ON purchases (server_id, user_id);
CREATE INDEX purchases_by_time ON purchases (server_id, due_at);

-- Those that can still be claimed. `prize` is JSON.
CREATE TABLE drops (
    id BIGINT NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    prize TEXT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE drop_claims (
    drop_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (drop_id, user_id)
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
