about_help = How to play
help_title = 🎲 Parlor
help =
    {""}**Start here**
    { $daily ->
        [0] Join any game. Your first stake, or `/register`, gives you { $start }.
       *[other] `/daily` starts you with { $start }, and adds { $daily } or more each day.
    }

    {""}**Play**
    `/question` asks, and its buttons bet { $least } to { $most }. `/openpredictions` lists; `/result` settles.
    `/slate new`: a match day. `/tournament new`: a cup. `/rps new`: Rock-Paper-Scissors.
    { $has_tokens ->
        [yes]
            `/dice`: Liar's Dice, for { $currency } or SOL. `/turn`: your move.
            `/wallet` lets you stake tokens.
       *[no] `/dice`: Liar's Dice, for { $currency }. `/turn`: your move.
    }
    Alone? Name me as your opponent.
    Amounts: `250`, `1.5k`, `half`, `all`.

    {""}**Your { $currency }**
    `/balance` `/stats` `/history` `/leaderboard` { $has_gifts ->
        [yes] `/shop show` `/season show` `/give`
       *[no] `/shop show` `/season show`
    }
    You: `/break` `/privacy`. Moderators: `/settings show`
help_embedded = { $Currency } are for fun: this bot keeps them, and they are worth nothing.
help_localnet = Stakes are kept on a test chain on this bot's own machine, and are worth nothing.
help_cluster = Every stake is held, and every payout worked out, by a program on Solana.
