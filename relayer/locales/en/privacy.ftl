## A break

about_break = Bar yourself from staking, for a day up to a year. Nobody can end it early
about_break_length = Such as 1 day, 2 weeks or 6 months
break_unreadable = “{ $typed }” is not a length of time that I can read. Write it like 1 day, 2 weeks or 6 months.
break_out_of_range = A break lasts from a day to a year. Write `length` like 1 day, 2 weeks or 6 months.
break_already = You are already on a break until { $ends }. It can be made longer, but not shorter.
break_passed = That time has passed, so nothing changed. Type `/break` again.
break_title = Take a break?
break_preview =
    Until { $ends }, I will refuse your bets, games and prizes, in every server where I run. **Nobody can end it early**, not even a moderator.

    Your { $currency } stay, and what you have already staked plays out. Undo, `/daily` and withdrawals go on.
break_limits = It can't stop another account or another bot, or hide other members' games from you.
break_limits_on_chain = It can't stop your wallet from playing Liar's Dice in the app, since that does not go through me. A bet that you signed in the last three minutes may still land.
break_begun = Your break has begun, and lasts until { $ends }. Take care.
on_break = You are on a break from staking until { $ends }. Nobody can end it early.
guest_unavailable = { $guest } is not taking invitations, so invite someone else.

## What is stored

about_privacy = What this bot stores about you, a copy of it, and its DMs
privacy_title = Your privacy
privacy_stored =
    I store your Discord id and name, your points, games and daily claims, the questions that you ask, and what moderators do about you. I store none of your messages.
privacy_on_chain = I also store which wallet you link. Stakes and results are on Solana for good, under an alias that only this bot's operator can trace to you.
privacy_rights = `/forget` erases you, and `/break` keeps you from staking.
privacy_dms =
    { $sends ->
        [yes] I send you a DM only about a game that you play in or are invited to.
       *[no] I send you no DMs. Invitations and results are in the game's channel.
    }
privacy_contact = For anything else, ask this bot's operator: { $contact }
privacy_no_contact = This bot's operator has given no contact. This server's moderators may know who it is.
privacy_policy = Privacy policy
my_data = My data
no_dms = No DMs
allow_dms = Allow DMs
my_data_attached = Here is what I store about you, in every server. If no file shows, ask an admin to give me Attach Files.

## Being forgotten

about_forget = Erase your name, history and records, and give up your points
about_forget_user = For moderators: someone who has left this server
only_moderator_forgets = Only a moderator can have someone else forgotten. For yourself, leave `user` out.
forget_still_here = { $user } is still in this server, so only they can ask to be forgotten.
forget_already = { $user } is already forgotten here, or will be once their open stakes have played out.
forget_stale = That was a while ago, and things may have changed. Type `/forget` again.
forget_title =
    { $is_own ->
        [yes] Be forgotten?
       *[no] Have them forgotten?
    }
forget_preview =
    This erases your name, history, records and wallet link, in every server where I run, and **gives up your { $currency }**: { $balance } here. It can't be undone.

    Open stakes play out first, and you give up what they pay in { $currency } too. You can play again later, but get no second starting balance. An exclusion, a break or a debt stays, and so do messages that are already on Discord. Questions that you asked stay without your name, and one that mentions you keeps its wording until it ends.
forget_preview_tokens = Tokens stay yours. Withdraw them, and end your allowance, at { $url }
forget_preview_other = This erases { $user }'s name, history and records in this server, and **gives up their { $currency }**: { $balance }. It can't be undone. Their open stakes play out first, and an exclusion or a debt stays.
forget_begun = I am erasing { $is_own ->
        [yes] you
       *[no] { $user }
    } now.
forget_waits =
    { $is_own ->
        [yes] I will erase you once your open stakes have played out, and at once in each server where you have none. Until then you can finish your games, but start no more.
       *[no] I will erase { $user } once their open stakes have played out.
    }
log_forgotten = { $by } had { $user } forgotten, and their { $balance } given up.
being_forgotten = You asked to be forgotten, which waits for your open stakes to play out. Until then you can finish your games, but start no more.
member_forgotten = { $user } is not playing in this server, so their { $currency } can't change until they play again.
