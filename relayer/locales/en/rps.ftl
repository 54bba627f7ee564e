## The command

about_rps_new = Start a game of Rock-Paper-Scissors
about_rps_players = Mention who to invite, or me; or give a number of seats: { $least } to { $most }, yours included
about_rps_stake = Each player's stake
about_rps_rounds = 1 to { $most }; { $usual } if left out
rps_players_unreadable = For `players`, mention the people to invite (not a role), or give a number of seats.
rps_against_self = You can't play against yourself. Mention someone else, or give a number of seats.
rps_wrong_seats = A game has { $least } to { $most } players, you included.
rps_wrong_rounds = A game has 1 to { $most } rounds.
rps_stake_too_small = The smallest stake is { $least }.
rps_opened = Your game is open, with your { $stake } staked.
rps_solo_begins = I'm in! Pick in the thread under its card, or with `/turn`.
rps_rematch_open = { $host } has already opened a game for you all. It is in { $channel }.

## The lobby

rps_lobby_title = 🎉 New Rock-Paper-Scissors Game! 🎉
rps_lobby =
    Host: { $host }
    { $terms }

    { $waiting }
    It starts when every seat is taken, or when the host presses Start. Otherwise it is refunded { $ends }.
rps_terms_players = 👤 { $heading }: { $players }
rps_terms_stake = 💰 Bet Amount: { $stake } each{ $fee }
rps_terms_rounds = 🔁 Rounds: { $rounds }
rps_fee_share = {" "}({ $percent }% of the pot goes to the house)
rps_players = Players
rps_current_players = Current Players
rps_seats_free =
    { $seats } { $seats ->
        [one] seat
       *[other] seats
    } free: anyone can join.
rps_awaited = Waiting for confirmation from { $guests }.
rps_publicity = -# This card names its players, so anyone who compares it with the chain can tell which wallet is theirs.
rps_already_in = You are already in this game.
rps_invited_only = This game is for invited players only.
rps_seat_gone = You rejected this invitation, so your seat is gone.
rps_joined = You're in, with { $stake } staked.
rps_will_ping = I will ping you in the game's thread in { $channel } when it starts.
rps_pick_in = Pick in { $place }.
rps_not_in = You are not in this game.
rps_left = You left, and your stake was refunded.
rps_only_host_starts = Only the host can start this game.
rps_nobody_joined = A game needs at least two players, and nobody has joined yet.
rps_you_started = The game has started.
rps_cancelled = You cancelled the game, and every stake was refunded.

## Invitations

rps_invitation_title = Join the Rock-Paper-Scissors!
rps_invitation =
    { $host } has invited you to a game in { $channel }:
    { $terms }

    Press Accept to join! The invitation ends { $ends }.
rps_reject = Reject
rps_already_joined = You have already joined. Press Leave on the game's card to take your stake back.
rps_not_invited = You have no open invitation to this game.
rps_you_rejected = You rejected the invitation.
rps_rejection = { $host }, { $guest } rejected your invitation to Rock-Paper-Scissors.
rps_guest_waits = You accepted { $host }'s invitation. The game has not started yet.
rps_guest_plays = You are in { $host }'s game.
rps_guest_picks =
    Pick for round { $round } { $is_posted ->
        [yes] here or in { $place }
       *[no] here
    }; time runs out { $ends }.
rps_guest_done =
    { $host }'s game is over.
    { $how }
rps_guest_rejected = You rejected { $host }'s invitation.
rps_invitation_ended = { $host }'s invitation has ended. { $how }
rps_guest_left_out = { $host }'s game started without you. You have nothing staked in it.

## Rounds

rock = Rock
paper = Paper
scissors = Scissors
rps_no_pick = nothing
rps_thread = RPS: { $players }
rps_started_title = 🚀 Rock-Paper-Scissors! 🚀
rps_get_ready = Get ready for Round 1! 🥊
rps_round_title = Round { $round } of { $rounds }
rps_prompt = Pick Rock, Paper or Scissors! Picks stay hidden until all are in. Time runs out { $ends }.
rps_prompt_closed = Picking is over.
rps_waiting = You picked { $name }. The round waits for the others.
rps_not_playing = You are not playing in this game.
rps_picked = You picked { $name } { $emoji } for round { $round }. Nobody else can see it yet.
rps_picked_before = You have already picked in round { $round }, and your first pick stands.
rps_round_over = Round { $round } is over.
rps_chose =
    - { $player } { $pick ->
        [rock] chose ROCK
        [paper] chose PAPER
        [scissors] chose SCISSORS
       *[missed] missed this round
    } { $emoji }
rps_round_result =
    { $picks }

    📊 Score after Round { $round }:
    { $scores }
rps_summary_title = 🛎️ End of Round { $round }! 🛎️
rps_next_round = Ready for Round { $round }? 🔥

## Results

rps_game_over_title = 🎊 Game Over! 🎊
rps_final_score =
    📊 Final Score:
    { $scores }
rps_paid =
    💰 Paid from the pot:
    { $paid }
rps_nobody_scored = Nobody scored, so every stake was refunded.
rps_fee = Fee: { $fee }
rps_thanks = Thank you for playing! 🙌
rps_level = Nobody won.
rps_draw = Played and paid: it was a draw.
rps_winner = 🏆 { $winners } won, and took { $won }.
rps_winners = 🏆 { $winners } shared the win.
rps_you_lost = Your Rock-Paper-Scissors game is over. You staked { $stake } and won nothing this time.
rps_you_got_back = Your Rock-Paper-Scissors game is over. You got { $won } back from a stake of { $stake }.
rps_you_won = 🎉 Congratulations! You've won { $won } at Rock-Paper-Scissors, from a stake of { $stake }! 🥳
rps_refunded = { $why } Every stake of { $stake } was refunded.
rps_notice = Rock-Paper-Scissors: { $notice }
