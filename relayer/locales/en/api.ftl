about_api_key = Make a key that reads this server's questions, results and standings. Any earlier one stops working
about_api_channel = Let it read the questions that this channel's readers can see; if left out, those that all can
api_key_replaced = This server has a new API key, and any earlier one no longer works. I show it only once; `/settings api-key` makes another.
api_key_is =
    `{ $key }`
    Send it as `Authorization: Bearer KEY` to the routes in <{ $url }/openapi.json>. It reads members' names and results, so keep it secret.
api_reads_public = Of the questions, it reads those in channels that @everyone can see. If yours need a role, run this again with a `channel`.
api_reads_channel = Of the questions, it reads those that everyone in { $channel } can see.
log_api_key = { $by } made a new API key.

## What a program is told

api_key_missing = This needs the header `Authorization: Bearer KEY`. Someone with Manage Server gets a key from /settings api-key.
api_key_wrong = That key is wrong, or has been replaced. Someone with Manage Server gets a new one from /settings api-key.
api_no_route = There is no such route. /api/v1/openapi.json lists them.
api_no_question = This server has no prediction { $tag } that this key may read.
