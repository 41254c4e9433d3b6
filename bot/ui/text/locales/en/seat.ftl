### A player's seat, and /prefs. A seat must fit a phone's screen, so keep these short.

button-more = More
button-back = ‹ Back
button-skip = Next hand ›
button-time-bank = +{ $seconds } s
button-queue-fold = Fold
button-ahead-half-pot = ½ pot
button-ahead-pot = Pot
ask-all-in-raise = Go all-in for { $total }? That is the { $bet } that you have bet, and your last { $amount }.
own-result = You had { $hand }.
own-result-folded = You folded { $hand }.
own-low-draw = { $ranks } low draw
own-no-low = Nobody has a low, so high takes it all.
last-result = Last hand: { $winners }
last-winner = { $name } won { $amount }
last-winner-with = { $name } won { $amount } with { $hand }
queued-fold = On your turn you fold. Nobody can tell yet. Tap again to undo.
queue-lapsed = The price changed, so your call was not played.
status-leaving = You leave when this hand ends.
status-waiting = You are number { $position } on the waiting list.
status-broke = You are out of chips. Press Rebuy to play on.
status-last-hand = You finish this hand, and then sit out. `/ante` undoes that.
status-sitting-out = Press **Deal me in** or type `/ante` to play.
status-next-hand = You are in from the next hand.
status-alone = Waiting for another player.
status-absent-next-hand = You finish this hand, and are away from the next. `/ante` undoes that.
status-timed-out-before = ⏱ The clock made your last move. Once more, and you sit out.
told-timed-out =
    ⏱ Your time ran out, so the clock { $move ->
        [check] checked
        [bring-in] posted the bring-in
       *[fold] folded
    } for you. A second time in a row sits you out.
told-timed-out-twice = ⏱ You ran out of time twice.
told-sat-out = You ran out of time twice, so you are sitting out. Press **Deal me in** or type `/ante` at the table to play again.
told-refilled = You ran out of chips, so you get a new practice stack.
told-rebought = Automatic rebuy: { $amount } came from your wallet.
told-kicked = A host has removed you from the table. You keep your chips.
told-missed-too-many = You sat out so long that your seat was given up. You keep your chips, and can `/join` again.
left-the-table = You are no longer at this table.
went-home = Your stack of **{ $amount }** is back in your wallet.
left-after-fold = You have folded, and what you bet stays in the pot.
left-all-in = You are all-in, so your hand plays to the end.
left-on-bring-in = The bring-in is forced, so your { $amount } is posted. You fold at your next turn.
you-show = You show your cards.
you-use-time-bank = You have { $seconds } seconds more.
prompt-press-deal = { $names }: press **Deal me in** to play.
prompt-press-rebuy = { $names }: press **Rebuy** to play on.
prefs-cards = Cards by DM: { $choice }
prefs-ping = Ping on my turn: { $choice }
prefs-rebuy-on = Automatic rebuy: **on**. When your stack is gone, the usual buy-in comes from your wallet.
prefs-rebuy-off = Automatic rebuy: **off**
prefs-how = These hold on this server. The options of `/prefs` change them.
