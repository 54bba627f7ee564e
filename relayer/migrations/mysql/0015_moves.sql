-- Empty, unless `parlor move` has taken this database's servers elsewhere, or has brought them here.
ALTER TABLE pairing ADD COLUMN move_stage VARCHAR(128) NOT NULL DEFAULT '';
