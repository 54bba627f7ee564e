-- How a question ended, which its closed account can no longer say. `outcome` is -1 for a refund.
CREATE TABLE question_endings (
    address VARCHAR(44) NOT NULL PRIMARY KEY,
    outcome BIGINT NOT NULL
) ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
