## Shared with dice for SOL

dice_title = 🎲 Liar's Dice
dice_bid = { $quantity } × { $face }s
dice_so_far =
    { $players }
    Stake: { $stake } · Pot: **{ $pot }**
dice_earlier_bids = …{ $bids } earlier
dice_rolled = { $player } rolled { $dice }
dice_out_of_time = { $player } ran out of time.

## The lobby

dice_lobby =
    { $host } has opened a table.
    Stake: **{ $stake }**, and as much again for every bid.
    A seat holds up to { $most } stakes, and needs { $least }. What you don't bid comes back.

    Waiting for { $awaited }; closes { $closes }.
dice_an_opponent = an opponent
dice_too_poor = Not enough { $currency }: a seat needs { $least } stakes of { $stake }, and you have { $balance }.
dice_highest_stake = You can play for a stake of up to { $most }.
dice_seat_holds = Your seat holds { $held } stakes, { $amount }; what you don't bid comes back.
dice_opened = Your table is open. { $holding } I will ping you when someone joins.
dice_solo_begins = I'm in, and you bid first. Press **My dice** on the card.
dice_already_in = You are already in this game. The other seat is for your opponent.
dice_seat_kept = That seat is kept for { $guest }. Open a table of your own with `/dice`.
dice_joined = You're in. { $holding }
dice_play_in = Press **My dice**, and play on the card or in { $place }.
dice_cancelled = You cancelled the game, and get back the { $held } that your seat held.
dice_rematch_theirs = { $other } has already kept a seat for you. Press **Join** on their card in { $channel }.
dice_rematch_yours = You already have a table waiting for { $other }, in { $channel }.

## Turns

dice_thread = Dice: { $players }
dice_turn_title = Turn { $turn }
dice_pot = Pot: **{ $pot }**
dice_bids = { $player } bids **{ $bid }** { $face }
dice_turn =
    It is { $mover }'s turn. Time runs out { $ends }.
    { $choices }
    -# A bid says how many of all ten dice show a face. Ones are wild, and rank above sixes.
dice_challenge = call Liar!
dice_challenge_free = call Liar! for free
dice_challenge_price = call Liar! for { $price }
dice_bid_price = for { $stake }
dice_bids_left =
    ({ $bids } { $bids ->
        [one] bid
       *[other] bids
    } left)
dice_first_bid = Look at your dice, then make the first bid { $price }.
dice_bid_or_challenge = Bid higher { $price }, or { $challenge }.
dice_cannot_pay = Your seat can't pay for another bid, so { $challenge }.
dice_out_of_bids = You have no bid left, so { $challenge }.
dice_cannot_raise = No bid is higher, so { $challenge }.
dice_bidding_over = The bidding is over.
dice_my_dice = My dice
dice_bid_button = Bid
dice_bids_on = { $face }s…
dice_liar = Liar!
dice_own_hand =
    Your dice: { $dice }
    Nobody else sees them until a bid is challenged.

## Moves

dice_form_title = Your bid
dice_quantity = Quantity
dice_quantity_example = How many of all ten dice: 1 to 10
dice_face = Face
dice_face_example = Lowest to highest: 2, 3, 4, 5, 6, 1
dice_wrong_quantity = The quantity must be a number from 1 to { $most }: how many of all the dice show your face.
dice_wrong_face = The face must be a number from 1 to 6.
dice_no_such_bid = There is no such bid.
dice_not_playing = You are not playing in this game. Open a table of your own with `/dice`.
dice_turn_over =
    That button is from a turn that is over, so nothing changed. { $is_yours ->
        [yes] It is your turn now: use the newest buttons.
       *[no] It is { $mover }'s turn now.
    }
dice_not_your_turn = It is { $mover }'s turn. I will ping you when it is yours.
dice_bid_too_low = { $bid } does not beat { $last }. Name more dice, or as many of a higher face (2 3 4 5 6 1): { $lowest } or above.
dice_no_bid_left = You have no bid left to make, so press **Liar!**
dice_you_bid =
    { $has_stake ->
        [yes] You bid **{ $bid }**, and put { $stake } into the pot.
       *[no] You bid **{ $bid }**.
    }
dice_bot_challenges = Liar! I don't believe it. The card will show both hands.
dice_nothing_to_challenge = There is no bid to challenge yet. Make the first one.
dice_you_challenged = You called Liar! on **{ $bid }**. The card will show both hands.

## Results

dice_showdown_title = Showdown
dice_out_of_time_title = Out of time
dice_showdown =
    { $challenger } calls Liar! on **{ $bid }**.
    { $hands }
    Counting { $face ->
        [1] 1s
       *[other] { $face }s and wild 1s
    } ✓, that makes **{ $count }**, so the bid { $stands ->
        [yes] stands
       *[no] falls
    }.
dice_wins = 🏆 { $winner } wins the pot of **{ $pot }**, a gain of { $gain }.
dice_stakes_back = -# Stakes that were not bid are back with their owners.
dice_refunded = { $why } Every stake was refunded.
dice_notice = Liar's Dice: { $notice }
