-- How an open question's odds have moved, as JSON.
CREATE TABLE question_odds (
    address VARCHAR(44) NOT NULL PRIMARY KEY,
    points TEXT NOT NULL
);

-- Each server's key to the API, hashed. It reads the questions that `channel_id` may repeat, or with 0 that anyone can see.
CREATE TABLE api_keys (
    server_id BIGINT NOT NULL PRIMARY KEY,
    key_hash VARCHAR(64) NOT NULL UNIQUE,
    channel_id BIGINT NOT NULL
);

CREATE INDEX results_by_server ON results (server_id, sequence);
