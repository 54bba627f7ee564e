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
wallet_needed = You have no linked wallet. Link one, deposit { $symbol } and set an allowance first.
wallet_how_to_fund = To deposit, or to set the most that I may stake for you, press **Open my purse** and fill in **Deposit** or **Allowance**.

## What the app is told

link_spent = This link has expired or was already used. Ask for a new one with /wallet.
link_wrong_signature = That is not this wallet's signature of the message.
link_not_an_address = That is not a wallet's address.
