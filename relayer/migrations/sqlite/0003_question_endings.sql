-- How a question ended, which its closed account can no longer say. `outcome` is -1 for a refund.
CREATE TABLE question_endings (
    address TEXT NOT NULL PRIMARY KEY,
    outcome BIGINT NOT NULL
);
