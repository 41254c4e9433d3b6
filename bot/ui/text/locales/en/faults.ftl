### What keeps the bot from working as it should.

database-away = ⏸ The dealer has not reached its database since { $since }, so play stands still. No chips are lost, and the turn starts afresh when it is back.
check-no-listings = The bot lacks Create Events, so tournaments and cash nights are not listed among the server's events. Manage Events is not enough.
fault-closed = This table is closed. A fault keeps the dealer from showing it.
fault-closed-cash = This table is closed. A fault keeps the dealer from showing it. Any unfinished hand is void, and all stacks have gone home. Type /join to open a new one.
