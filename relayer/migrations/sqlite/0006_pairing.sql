-- One row, which ties this database to its chain. `deployment` is empty until the first start. `revision` counts
-- this database's commits, and `ledger_transactions` is how many the embedded ledger had by the last of them.
CREATE TABLE pairing (
    id BIGINT NOT NULL PRIMARY KEY,
    deployment VARCHAR(128) NOT NULL,
    revision BIGINT NOT NULL,
    ledger_transactions BIGINT NOT NULL
);
INSERT INTO pairing (id, deployment, revision, ledger_transactions) VALUES (0, '', 0, 0);

-- On a cluster: for each server's points, the most that each lane of its Counters can have reached. `counts` is JSON.
CREATE TABLE tickets (
    asset VARCHAR(44) NOT NULL PRIMARY KEY,
    counts TEXT NOT NULL
);

-- One row, through which other shards ask shard 0 whether presses in DMs are arriving. `asked` counts their questions,
-- and `last_outage` answers all of them up to `answered`.
CREATE TABLE dm_checks (
    id BIGINT NOT NULL PRIMARY KEY,
    asked BIGINT NOT NULL,
    answered BIGINT NOT NULL,
    last_outage BIGINT NOT NULL
);
INSERT INTO dm_checks (id, asked, answered, last_outage) VALUES (0, 0, 0, 0);
