-- The servers that have been served, and what each has used of its share of the budget on `day`, in lamports.
-- `deposits` is rent that will come back.
CREATE TABLE servers (
    server_id BIGINT NOT NULL PRIMARY KEY,
    day BIGINT NOT NULL,
    spent BIGINT NOT NULL,
    deposits BIGINT NOT NULL
);
INSERT INTO servers (server_id, day, spent, deposits) SELECT DISTINCT server_id, 0, 0, 0 FROM members;

CREATE INDEX actions_by_actor ON actions (server_id, actor_id, made_at);

-- Of the key with which an opponent who has accepted, and has no linked wallet, names the one that they will play with.
ALTER TABLE dice_tables ADD COLUMN guest_key_hash VARCHAR(64) NOT NULL DEFAULT '';
-- These opponents have not accepted.
UPDATE dice_tables SET opponent_wallet = '' WHERE address IS NULL;
