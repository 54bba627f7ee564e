about_wallet = Link a wallet, and see your tokens and allowance
wallet_title = 👛 Your wallet
wallet_button = Open my purse
wallet_linked = Linked to `{ $wallet }`.
wallet_not_linked = No wallet is linked yet.
wallet_purse =
    - **{ $balance }**{ $has_stakes ->
        [yes] , { $in_play } in play
       *[no] {""}
    } · { $allowance }
wallet_no_allowance = no allowance
wallet_allowance_expired = allowance expired
wallet_allowance = allowance { $left } of { $limit }, ends { $ends }
wallet_more = …and { $more } more in the app.
wallet_advice = Link, deposit, allow or withdraw in the app. Only your wallet can withdraw. The link works once, for 10 minutes; don't share it.
wallet_backup = If I am ever down, you can still withdraw at <{ $url }>. Bookmark it.
wallet_holding = { $balance } and { $in_play } in play
wallet_needed = You have no linked wallet, which staking { $symbol } needs.
wallet_how_to_fund = Press **Open my purse** to deposit and to set an allowance, the most that I may stake for you. Then try this again.
wallet_bet_button = Bet with my wallet
wallet_how_to_bet = **Bet with my wallet** makes this bet with one approval, and needs no allowance. To bet from here in one click, press **Open my purse**, deposit and set an allowance.

## What the app is told

link_spent = This link has expired or was already used. Ask for a new one with /wallet.
link_wrong_signature = That is not this wallet's signature of the message.
link_not_an_address = That is not a wallet's address.
