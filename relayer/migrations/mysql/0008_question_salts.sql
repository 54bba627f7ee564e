-- In hexadecimal. It is empty for a question whose text is hashed with the alias key.
ALTER TABLE questions ADD COLUMN salt VARCHAR(32) NOT NULL DEFAULT '';
