-- Written before an interaction is acknowledged, and deleted once it has its answer.
-- `answer` is JSON: null, or what to say because the interaction has changed this database.
CREATE TABLE interactions (
    id BIGINT NOT NULL PRIMARY KEY,
    shard BIGINT NOT NULL,
    token TEXT NOT NULL,
    answer TEXT NOT NULL
);

CREATE INDEX matches_by_server ON matches (server_id);
