### /dealer and /host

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

ask-take = Take { $amount } from each wallet below? Chips in play are not touched.
ask-set = Set each wallet below to { $amount }? Chips in play are not touched.
done-chips = The wallet of { $name } now holds **{ $wallet }**.
ask-ban = Ban { $name } from this server's tables? They keep their wallet, and are left out of the standings while banned. Closed seasons stay as they are.
done-ban = { $name } is banned. `/dealer unban` undoes it.
done-unban = { $name } may play again.
log-title = Who changed what
log-empty = Nothing has been changed yet.

check-fine = Nothing stops a game in this channel.
check-locked = This thread is locked, so the bot may be unable to post in it.
check-paused = The table here is paused. `/host resume` goes on.
check-no-pictures = The bot lacks Attach Files here, so the table is shown as text.
check-small-grant = The starting grant of { $grant } is below the minimum buy-in of { $least }, so a newcomer cannot sit down.
check-small-top-up = The top-up to { $floor } is below the minimum buy-in of { $least }, so a broke player cannot sit down.
check-closed-dms = These players take no DMs, so they see their cards only on their seat or with `/cards`: { $names }

done-pause = The table is paused and the clock has stopped. After an hour's pause it finishes the hand and closes.
done-resume = The table goes on, with a full clock.
ask-kick = Remove { $name } from the table?
done-kick = { $name } is removed as soon as this hand has ended.
ask-close = Close the table after this hand?
done-close = The table closes as soon as this hand has ended.
ask-void = Void hand #{ $number }? Nobody wins, and this is announced and logged. These bets are returned:
done-void = Hand #{ $number } is void.
show-own-game = The table here deals { $game }, which was chosen at the table. That holds until it closes, or until `/dealer game`.
show-running-hand = The running hand goes on as it was dealt: { $now }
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
trial-dm = Send you a DM
trial-thread = Open a thread
trial-delete = Delete it
trial-archive = Archive it
trial-no-thread = No thread was tried: that takes a text channel and Create Public Threads.
replaces-own-choices = The latest choice holds, so this replaces what was chosen at the table in { LIST($channels) }.
tournament-keeps-settings = A running tournament keeps the settings that it started with.
policy-economy-no-top-up = Starting grant { $grant } · no top-ups
wallet-would-be = { $name }: { $before } → **{ $wallet }**
ban-leaves-table = they lose their seat.
ban-sign-up = their sign-up is dropped.
ban-refund = their buy-in of { $amount } is refunded.
ban-quits = they take the lowest open place, and their buy-in of { $amount } stays in the pool.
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
