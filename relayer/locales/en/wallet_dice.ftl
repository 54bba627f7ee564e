## The command, which opens either kind of table

about_dice = Open a table of Liar's Dice
about_dice_stake = What a seat, and each bid, costs
about_dice_opponent = Keep the other seat for them, or name me to play at once
about_dice_token = Points, played here, or SOL, played with a wallet; SOL if left out where tokens are on
dice_against_self = You can't play against yourself.
dice_wrong_token = Liar's Dice is played for { $currency } or for SOL. Use `token:points` or `token:SOL`.

## Invitations

table_wrong_stake = The stake must be one of { $stakes }. To play for any number of { $currency }, add `token:points`.
table_host_link =
    Open your table { $has_opponent ->
        [yes] once { $opponent } has accepted
       *[no] within 15 minutes
    }. It takes { $stake } from your wallet, and as much again for every bid. Anyone who reads the card can then see that wallet. This link is yours alone.
table_open_button = Open my table
table_join_button = Join the table
table_reserve_button = Reserve my seat
table_decline_button = Decline
table_stake = Stake: { $stake }, and as much again for every bid.
table_opening = { $host } is opening a table.
table_opening_against = { $host } is opening a table against { $opponent }, whose seat is reserved.
table_invites = { $host } invites { $opponent } to a table.
table_publicity = -# Anyone who reads this card can then see the wallet that you play with, and all that it has done. If you have a linked wallet, **Accept** uses that one.
table_accepted = Your opponent, { $opponent }, has accepted. Press **Open my table** within 15 minutes.
table_seat_not_yours = That seat is for { $opponent }. Open a table of your own with `/dice`.
table_already_accepted = You have already accepted. **Join the table** leads to your seat.
table_just_answered = This invitation has just been answered, or has expired. Its card says which.
table_seat_reserved = Your seat is reserved for your linked wallet. Join once the host has opened the table.
table_seat_yours = The seat is yours. Choose the wallet that you will play with within 15 minutes, and the host can then open the table. This link is yours alone.
table_declined = { $opponent } declined the invitation.
table_you_declined = You declined the invitation. Nothing was staked.
table_not_taken_up = The invitation was not taken up.
table_never_opened = The table was never opened.

## What the app is told

table_invitation_expired = This invitation has expired. Start a new one with /dice.
table_not_guests_link = Only the opponent's own link can reserve this seat. Accept on the card gives a new one.
table_reserved_for_other = Your seat is already reserved for the wallet { $wallet }.
table_wallet_taken = Another Discord user is playing with that wallet. If it is yours, link it with /wallet first.
table_not_hosts_link = Only the host's own link can open this table.
table_not_accepted = Your opponent has not accepted yet. Open the table once they have.
table_already_opened = That table was already opened.
table_already_named = This invitation already has its table.
table_missing = There is no such table, or its game is over.
table_relayer_stopping = The relayer is stopping.

## The card

table_see_button = See the table
table_check_button = Check the result
table_bids = - { $player } bids { $bid }
table_challenges = - { $player } challenges!
table_nobody_joined = Nobody joined. The stake can be withdrawn.
table_waiting =
    Waiting for { $is_invited ->
        [yes] the invited player
       *[no] an opponent
    }; closes { $closes }.
table_rolling = Rolling the dice…
table_must_move = { $player } must move { $ends }.
table_revealing = Revealing the dice…
table_count =
    That makes { $count }, so the bid { $stands ->
        [yes] stands
       *[no] falls
    }.
table_wins_pot = 🏆 { $winner } wins the pot.
table_collected = 🏆 { $winner } wins **{ $payout }**, after a fee of { $fee }.
table_refunded = Nobody joined, and the stake was refunded.
table_over = This game is over.
