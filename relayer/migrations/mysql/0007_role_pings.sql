-- A message lists the roles that it may ping apart from the users. One that is still to be posted has both in `pings`,
-- and an id that is no role's does no harm among the roles.
UPDATE outbox SET message = JSON_SET(message, '$.roles', JSON_EXTRACT(message, '$.pings'))
WHERE waiting = 1 AND message_id = 0 AND message LIKE '%<@&%';
