about_history = Every change to your points, or your games in a token
about_history_user = Whose (moderators); yours if left out
only_moderator_sees_history = Only a moderator can see someone else's history.
history_none = { $user } has no history in this server yet. It begins with a first bet or game.
history_title = 📜 History
history_heading = { $user } has { $net }.
history_heading_in_play = { $user } has { $net }, and { $in_play } in play.
history_line = **{ $amount }** { $cause } → { $balance }
newer = Newer
older = Older

## Games in tokens

about_history_token = List your games in this token; points if left out
history_tokens_are_private = Games in tokens are shown only to whoever played them.
history_only_tokens = You have no { $currency } in this server yet, but you have played for tokens.
history_in_token = Games in { $symbol }
history_no_token_games = You have finished no game in { $symbol } in this server. `/balance` lists your open bets.
history_token_title = 📜 Your games in { $symbol }
history_game = **{ $gain }** { $game }: staked { $stake }, got { $payout }
history_check = [Check]({ $url })
