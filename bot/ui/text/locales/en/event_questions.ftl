### Which event is meant, what a step would do to it, and what it did.

which-join =
    { $count ->
        [one] This one is open:
       *[other] Which one do you want to enter?
    }
button-which-join = Enter { $name }
which-leave = Which one do you want to leave?
button-which-leave = Leave { $name }
which-standings = Which one do you want to see?
button-which-standings = Show { $name }
which-start = Which one should start now?
button-which-start = Start { $name }
which-cancel = Which one should be cancelled?
button-which-cancel = Cancel { $name }
which-finish = Which one should finish now?
button-which-finish = Finish { $name }
which-pause = What should be paused?
button-which-pause = Pause { $name }
which-resume = What should go on?
button-which-resume = Resume { $name }
which-kick = What should they be removed from?
button-which-kick = Remove from { $name }
the-table-here = the table here
event-or-cash = Do you mean an event in this channel, or a cash table?
you-are-entered = You have already entered that one.
button-sit-at-table = Sit at the table here
button-open-cash-table = Open a cash table
changed-meanwhile = ⚠️ This has changed since you were asked, so nothing is done yet.
ask-start = Start { $name } now, with { $count } players?
start-is-early = It is planned for { $when }, and those who entered expect it then.
done-start = { $name } has started, with { $count } players.
ask-cancel = Cancel { $name }?
done-cancel = { $name } is called off.
refund-entries =
    { $count ->
        [0] Nobody has paid to enter.
        [one] One entry of { $amount } goes back to its wallet.
       *[other] { $count } entries of { $amount } go back to their wallets.
    }
refund-added =
    { $amount ->
        [one] The added chip goes to nobody.
       *[other] The { $amount } added chips go to nobody.
    }
series-goes-on = The next one starts { $when }.
ask-finish = Finish { $name } now?
finish-refunds = No hand has finished, so it has no places, prizes or points.
finish-pays = Running hands are void. Places go by chips, and the prizes left by the Independent Chip Model:
finish-after-all-in = ⚠️ An all-in is dealt out and counts first, so the amounts are not known yet. Ask again after that hand to see them.
done-finish = { $name } is over, and this is paid:
share-of-prizes =
    { $stack } { $stack ->
        [one] chip
       *[other] chips
    } → **{ $amount }**
shares-of-the-rest = The other { $count }: from { $most } down to { $least } each
keep-own-bounty = Those still in also keep their own bounty of { $amount }.
ask-quit = Quit { $name } for good?
quit-or-sit-out = To step away and come back, use `/sitout`.
ask-remove = Remove { $name } from { $event }?
done-remove = { $name } is removed from { $event }.
leaving-refunds = The buy-in of { $amount } goes back to the wallet.
leaving-ends-it = That ends it with no hand finished, so every entry is refunded.
leaving-in-a-hand = The hand in play counts first, with a fold at any turn that is left.
leaving-lowest-place = That is the lowest open place. The chips leave play, and the buy-in is not refunded.
leaving-place =
    { $prize ->
        [0] That is place { $place } of { $count }, with no prize. The chips leave play.
       *[other] That is place { $place } of { $count }, with a prize of { $prize }. The chips leave play.
    }
leaving-place-or-better =
    { $prize ->
        [0] Unless that hand improves it, that is place { $place } of { $count }, with no prize and no refund.
       *[other] Unless that hand improves it, that is place { $place } of { $count }, with a prize of { $prize }.
    }
