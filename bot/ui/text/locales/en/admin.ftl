### /dealer and /host.

## /dealer check, and the trial of a channel

permission-create-public-threads = Create Public Threads
check-fine = Nothing stops a game in this channel.
check-locked = This thread is locked, so the bot may be unable to post in it.
check-paused = The table here is paused. `/host resume` goes on.
check-no-pictures = The bot lacks Attach Files here, so the table is shown as text.
check-small-grant = The starting grant of { $grant } is below the minimum buy-in of { $least }, so a newcomer cannot sit down.
check-small-top-up = The top-up to { $floor } is below the minimum buy-in of { $least }, so a broke player cannot sit down.
check-closed-dms = These players take no DMs, so they see their cards only on their seat or with `/cards`: { $names }
trial-running = Now trying each step for real…
trial-title = Tried for real
trial-time = { $step }: { $ms } ms
trial-message = An admin is checking the bot. This goes away in a moment.
trial-thread-name = Dealer check
trial-post = Post a panel with a picture
trial-edit-by-bot = Edit it as the bot
trial-post-by-token = Post one with this command's token
trial-edit-by-token = Edit it with the token
trial-private = Send a private message
trial-private-edit = Edit it, keeping its picture
trial-tap-needed = One step needs a tap from you, as every seat does.
button-trial-tap = Try a tap
trial-tap = Answer a tap, keeping the picture
trial-tap-too-late = The bot has restarted since this trial. Type `/dealer check` again to try a tap.
trial-dm = Send you a DM
trial-thread = Open a thread
trial-delete = Delete it
trial-archive = Archive it
trial-no-thread = No thread was tried: that takes a text channel and Create Public Threads.
trial-post-text = Post one without a picture
trial-worked = { $worked } of { $tried } steps worked.
check-no-listings = The bot lacks Create Events, so tournaments and cash nights are not listed among the server's events. Manage Events is not enough.
trial-forum-post = Open a post in the forum
trial-lacks = I lack **{ $permissions }** there.
trial-dms-closed = You take no DMs from this server. Such players see their cards on their seat.
permission-attach-files = Attach Files

## Settings

policy-open-sit-and-gos = Everyone may open a sit-and-go.
saved-for-server = Saved as the server's default, from the next hand on.
saved-for-channel = Saved for { $channel }, from the next hand on.
saved-but-not-here = This channel has settings of its own, which go first. `/dealer show` lists them.
show-title = Settings
show-server-settings = { $channel } has no settings of its own.
show-own-settings = { $channel } has some settings of its own, which go before the server's.
button-reset = Use the server's settings
ask-reset = Drop the settings made for { $channel }? From the next hand it would deal this:
done-reset = { $channel } has no settings of its own now. From the next hand it deals this:
policy-economy = Starting grant { $grant } · daily top-up to { $floor }
policy-channels = Tables may open in { LIST($channels) } and their threads.
policy-anywhere = Tables may open in any channel.
policy-hosts = Hosts: admins and { $role }.
policy-no-hosts = Hosts: admins only.
ask-no-hosts = Drop the host role, so that only admins can use `/host` and run tournaments?
show-own-game = The table here deals { $game }, which was chosen at the table. That holds until it closes, or until `/dealer game`.
show-running-hand = The running hand goes on as it was dealt: { $now }
replaces-own-choices = The latest choice holds, so this replaces what was chosen at the table in { LIST($channels) }.
tournament-keeps-settings = A running tournament keeps the settings that it started with.
policy-economy-no-top-up = Starting grant { $grant } · no top-ups
changed-min-bet = Minimum bet in pot limit and no limit: { $amount }
changed-no-time-bank = No time bank
changed-folded-not-listed = Folded up-cards are not listed
show-league = League
button-do-no-hosts = Drop the host role
button-do-reset = Drop its settings
show-host-choices = A host has set this table, until it closes or you change the same setting: { $now }
policy-return = Whoever returns to a table within { $minutes } minutes brings back what they left with.

## Wallets and bans

ask-take = Take { $amount } from each wallet below? Chips in play are not touched.
ask-set = Set each wallet below to { $amount }? Chips in play are not touched.
done-chips = The wallet of { $name } now holds **{ $wallet }**.
ask-ban = Ban { $name } from this server's tables? They keep their wallet, and are left out of the standings while banned. Closed seasons stay as they are.
done-ban = { $name } is banned. `/dealer unban` undoes it.
done-unban = { $name } may play again.
wallet-would-be = { $name }: { $before } → **{ $wallet }**
ban-leaves-table = they lose their seat.
ban-sign-up = their sign-up is dropped.
ban-refund = their buy-in of { $amount } is refunded.
ban-quits = they take the lowest open place, and their buy-in of { $amount } stays in the pool.
button-do-take = Take { $amount }
button-do-set = Set to { $amount }
button-do-ban = Ban the player

## /dealer log

log-title = Who changed what
log-empty = Nothing has been changed yet.
log-season-closed = Season { $season } closed by itself, on its date.
log-podium-refused = The podium of season { $season } could not be posted in { $channel }. I need View Channel and Send Messages there.
log-poker-channel-deleted =
    { $left ->
        [0] The last poker channel was deleted, so tables may now open in any channel. `/dealer setup` picks a new one.
       *[other] A poker channel was deleted, and is off the list.
    }
log-league-channel-deleted =
    { $left ->
        [0] The league's last channel was deleted. Its results stay, and from now on every channel counts. `/dealer league` picks a new one.
       *[other] One of the league's channels was deleted. Its results stay.
    }
log-podium-moved = The podium's channel was deleted, so it now goes to { $channel }.
log-podium-homeless = The podium's channel was deleted. None is posted until you pick a poker channel, or name one with `/dealer league`.
log-host-role-deleted = The hosts' role was deleted, so only admins can host. `/dealer hosts` names a new one.
log-ping-role-deleted = The role that was told of the event in { $channel } was deleted, so no role is told now.
log-name-removed =
    A member was forgotten, and “…” has replaced their name in { $count ->
        [one] one title or reason
       *[other] { $count } titles or reasons
    }. Any season can be renamed on `/dealer league`.

## /host

done-pause = The table is paused and the clock has stopped. After an hour's pause it finishes the hand and closes.
done-resume = The table goes on, with a full clock.
ask-kick = Remove { $name } from the table?
done-kick = { $name } is removed as soon as this hand has ended.
ask-close = Close the table after this hand?
done-close = The table closes as soon as this hand has ended.
ask-void = Void hand #{ $number }? Nobody wins, and this is announced and logged. These bets are returned:
done-void = Hand #{ $number } is void.
leaves-after-hand =
    { $state ->
        [folded] They have folded, and leave when this hand ends.
        [all-in] They are all-in for { $bet }, and leave with any winnings when this hand ends.
       *[live] They fold at their turn, and the { $bet } that they have bet stays in the pot.
    }
stack-goes-home = Their stack of { $amount } goes to their wallet.
done-kick-now = { $name } is removed.
ask-close-now = Close the table now?
stacks-go-home = All stacks go back to their wallets.
done-close-now = The table is closed.
hand-waits-for-resume = The table is paused, so the hand cannot end yet. `/host resume` plays it out, and `/host void` returns its bets.
button-do-kick = Remove the player
button-do-close = Close the table
button-do-void = Void the hand
done-set = From the next hand, until this table closes or an admin changes the same setting: { $now }
done-pause-everywhere = Play is now paused in { LIST($channels) }. Practice goes on. `/host resume` has the same option.
done-resume-everywhere = Play goes on in { LIST($channels) }.
ask-higher-stakes = That is far above the stakes that these players accepted. Each sits out until they press **Deal me in**. Their stacks:
button-do-raise-stakes = Raise the stakes
set-only-here = That is for this table only. **Manage** changes all of tonight’s.

## /dealer setup

setup-title = Set up your club
setup-saved-at-once = Each choice is saved at once, for the whole server.
setup-saved = Saved.
setup-saved-podium = Saved. A season's podium is posted in { $channel }.
setup-channels-apart = Channels with a choice of their own keep it, as in { LIST($channels) }.
setup-menu-channel = { $state ->
        [gone] Poker channel: not found
       *[none] Poker channel: any
    }
setup-menu-hosts = { $state ->
        [gone] Hosts' role: deleted
       *[none] Hosts' role: admins only
    }
setup-menu-game = Game
setup-menu-stakes = Stakes
setup-menu-clock = Clock
setup-menu-language = Language
setup-menu-zone = Time zone
setup-menu-league = League
setup-menu-structure = Betting
setup-menu-preset = House rules
setup-menu-bring-in-tie = Bring-in tie
setup-menu-board-tie = Tied boards
setup-menu-time-bank = Time bank
setup-menu-open-sit-and-gos = Sit-and-gos
setup-time-bank-is = { $value ->
        [no] Off
       *[yes] On
    }
setup-sit-and-gos-by = { $value ->
        [yes] By anyone
       *[no] By hosts
    }
setup-servers-language = The server's
setup-bring-in-tie-by = { $value ->
        [norwegian-suit] Norwegian
        [seat] By seat
       *[suit] By suit
    }
setup-board-tie-by = { $value ->
        [high-suit] High suit
        [low-suit] Low suit
       *[seat] By seat
    }
setup-elsewhere = Somewhere else…
setup-other-zone = Type `/dealer timezone` and your city or country.
setup-league-by-hand = One long season
setup-league-by-hand-reset = Long, with reset
setup-league-monthly = A season a month
setup-league-monthly-reset = Monthly, reset
setup-wallets-kept = Wallets stay when a season closes
setup-wallets-reset = Closing a season resets every wallet to { $grant }
setup-more-commands = Single rules, exact stakes, chips and more of the league: `/dealer rules`, `/dealer stakes`, `/dealer economy` and `/dealer league`.
button-setup-advanced = Advanced
button-setup-trial = Finish and test
setup-ready = Your club is ready. Players type `/join` in { $channel }, or `/practice` to learn.
setup-not-ready = No game can be played in { $channel } yet. Mend what is marked above, or choose another poker channel, and test again.
setup-channel-is = Poker channel: { $names }
setup-hosts-are = Hosts' role: { $names }
setup-ready-forum = Your club is ready. Players open a post in { $channel } and type `/join` in it, or `/practice` to learn.
