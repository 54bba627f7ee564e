# $item is an item's name, and $lasts a length of time such as 7d.

about_shop = What points buy in this server

## The list

about_shop_show = See what is for sale, and buy it
shop_title = 🛒 Shop
shop_empty = Nothing is for sale here yet. A moderator can `/shop add` something.
shop_line = - **{ $item }**: { $price }
shop_role = the role { $role }
shop_role_for = the role { $role }, for { $lasts }
shop_stock =
    { $left ->
        [0] sold out
       *[other] { $left } left
    }
shop_advice = You have { $balance }. Press an item to buy it; you confirm first.

## Adding and removing

about_shop_add = Put something on sale (moderators; a role needs Manage Server)
about_item_price = What it costs, in points
about_item_role = A role that the buyer gets. Without one, moderators are told to hand it over
about_item_lasts = How long they keep the role, such as 7 days; for good if left out
about_item_stock = How many can be sold; no limit if left out
about_shop_remove = Take something off sale (moderators)
about_item_name = The item's name
only_moderator_stocks = Only a moderator can change what the shop sells.
only_managers_sell_roles = Only someone with the Manage Server permission can sell a role.
item_name_length = An item's name has 1 to { $most } characters.
item_name_taken = **{ $item }** is already on sale. To change it, `/shop remove` it first.
shop_full = The shop has { $most } items, the most it can. `/shop remove` one first.
item_price_too_large = A price can be at most { $most }.
item_stock_wrong = `stock` must be from 1 to { $most }, or left out for no limit.
item_lasts_without_role = `lasts` is how long a role is kept. Add a `role`, or leave `lasts` out.
item_lasts_wrong = `lasts` must be a length of time from a minute to a year, such as 12 hours or 7 days.
item_role_unfit = I can't sell { $role }: { $fault }. Nothing changed.
item_added = **{ $item }** is on sale for { $price }. Members buy it with `/shop show`.
item_orders_logged = Each order goes to { $channel }, where a moderator presses **Done** or **Refund**.
item_orders_unlogged = Each order is posted where it is made, for a moderator to press **Done** or **Refund**. Set `log_channel` to have them in one place.
item_unknown = There is no item called “{ $typed }”. `/shop show` lists them.
item_removed = **{ $item }** is no longer on sale. What was bought stays bought.
log_item_added = { $by } put **{ $item }** on sale for { $price }.
log_item_removed = { $by } took **{ $item }** off sale.

## Why a role can't be sold. Each is the $fault of another sentence.

role_deleted = that role has been deleted
role_is_everyone = every member has that role
role_is_managed = that role belongs to an app or to Discord, and nobody can give it
role_has_powers = that role has moderating powers
role_above_yours = that role is not below your own highest one
role_above_mine = that role is not below mine. Under Server Settings → Roles, an admin can drag mine above it
roles_forbidden = I lack the Manage Roles permission, which an admin can give me at <{ $url }>
role_buyer_left = the buyer has left the server
role_refused = Discord refused it

## Buying

buy_title = Buy { $item }?
buy_preview = This costs **{ $price }**, and leaves you { $left }.
buy_gives = You get { $what }.
buy_is_order = A moderator hands it over.
item_gone = That item is no longer on sale, so nothing changed. `/shop show` has what is.
item_sold_out = **{ $item }** is sold out, so nothing changed.
bought_already = You have already made that purchase, and were charged once. For another, use `/shop show`.
role_held_already = You already have { $role }, so nothing changed.
role_on_its_way = You have just bought { $role }, and I am still giving it to you. Nothing more was charged.
buy_role_unfit = I can't give { $role } right now, so nothing was charged. Tell a moderator: { $fault }.
bought = You bought **{ $item }** for { $price }, and have { $left } left.
bought_role = You get { $what }. If I can't give it, you are refunded.
bought_order = The moderators have your order. If none marks it done, you are refunded { $when }.
cause_bought = Bought { $item }
cause_purchase_refunded = Refund for { $item }

## Orders and refunds

order_title = 🛒 Order
order_line = { $buyer } bought **{ $item }** for { $price }.
order_waits = Moderators: hand it over and press **Done**, or press **Refund**. Otherwise it is refunded { $when }.
order_outlived_season = It was bought before a season's reset, so its price can't come back. Moderators: hand it over and press **Done**, or make it good with `/addpoints`.
order_done_button = Done
order_done_by = Handed over by { $by }.
order_overdue = Refunded, as no moderator marked it done in time.
only_moderator_decides_order = Only a moderator can mark an order done or refund it.
order_decided = That order is no longer waiting, so nothing changed.
order_you_did = The order of { $buyer } is marked done.
order_you_refunded = { $buyer } has their { $price } back.
purchase_refunded = Your { $price } for **{ $item }** came back. { $why }
purchase_role_failed = I could not give the role: { $fault }.
log_role_failed = I refunded { $buyer }, who bought **{ $item }**: { $fault }.
log_role_stuck = { $buyer }'s time with { $role } is over, and I can't take it back: { $fault }. I try again every hour.

## Drops

about_drop = Post a prize that members claim with a button (moderators)
about_drop_amount = How many points each claim gives
about_drop_claims = How many members can claim it; no limit if left out
about_drop_role = Only members with this role can claim it
only_moderator_drops = Only a moderator can post a drop.
drop_too_large = A drop can give at most { $most }.
drop_claims_wrong = `claims` must be from 1 to { $most }, or left out for no limit.
drop_posted = Your drop is posted. The server pays each claim.
drop_title = 🎁 Drop
drop_offer = { $by } is giving away **{ $amount }** to each member who claims it.
drop_for_role = Only for members with the role { $role }.
drop_for_present = Only for members who were in the server when it was posted.
drop_claimed_so_far = Claimed: { $claimed }
drop_claimed_of = Claimed: { $claimed } of { $claims }
drop_ends = It ends { $when }.
drop_ended = This drop is over.
drop_claim = Claim
drop_over = That drop is over, so nothing changed.
drop_needs_role = That drop is only for members with the role { $role }.
drop_joined_later = That drop was posted before you joined the server, so you can't claim it. You can claim the next one.
drop_already = You have already claimed that drop.
drop_yours = You claimed **{ $amount }**.
log_dropped = { $by } posted a drop of { $amount } for each claim.
cause_drop = Claimed a drop
