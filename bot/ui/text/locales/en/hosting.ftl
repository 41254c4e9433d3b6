## A host who has a stake

refused-host-has-entered = You have entered this tournament yourself, so that is for an admin to do, or a host who has not.
refused-host-could-re-enter = You could still re-enter this tournament, so an admin or another host must finish it.
refused-kicked-a-player = You have removed a player from this tournament as its host, so you cannot enter it.
refused-too-little-notice = You have entered this tournament yourself, so the others must have { $minutes } minutes' notice. Give it a new time under **Manage**, or ask an admin.

## Higher stakes

ask-higher-stakes = That is far above the stakes that these players accepted. Each sits out until they press **Deal me in**. Their stacks:
button-do-raise-stakes = Raise the stakes
status-stakes-rose = The stakes have gone up: **{ $stakes }**. Press **Deal me in** to play at these, or leave with your stack.
ping-stakes-rose = The stakes here have gone up: **{ $stakes }**. You sit out until you press **Deal me in**.
refused-stakes-rose = The stakes have gone up since that button was shown. Read them, and press **Deal me in** again if you agree.
refused-buy-in-rose = The buy-in here has gone up, and it now takes at least { $least }. To pay that, type `/rebuy` with the amount.

## A member's private thread

ask-private-table = Whoever made this private thread can remove a player from it in the middle of a hand, so I deal only `/practice` here. For real chips, I can seat you in a private thread of my own.
button-open-private-table = Open a private table
button-join-private-table = Join the private table
private-table-thread = Private table
private-table-seated = You have a seat in { $channel }. The others get there by typing `/join` here.
private-table-ready = Your table is here. Press **Deal me in** to play, and mention anyone whom you want to let in.
refused-members-thread = I deal for real chips in a private thread only if an admin or I made it. `/join` offers you such a thread, and `/practice` works here.
refused-no-private-thread = I cannot open a private thread here. An admin can give me Create Private Threads, or you can `/join` in a channel.

## A cash night that costs more than people signed up for

signed-up-buy-in = Your seat takes up to { $usual } from your wallet.
ping-night-dearer = { $name } now costs more: **{ $stakes }**, with a buy-in of { $usual }. A seat takes at least { $least }.
night-sign-up-again = That is more than you signed up for, so you get a seat only if you press **Sign up** again.
night-buy-in-stays = Your buy-in stays what you signed up for, unless you press **Sign up** again.
ping-left-out-dearer = { $name } has begun, but a seat now takes at least { $least }, which is more than you signed up for. `/join` if you want one.

## Chips in play when the wallets are reset

season-chips-in-play = Chips in play above that are taken too, { $amount } in all: from a stack after its hand, and from a tournament as it pays out.
news-stack-cut = A new season has begun, so { $name } keeps only what the starting grant covers.
told-stack-cut = A new season has reset the wallets, and taken { $amount } of last season's chips from your stack.
