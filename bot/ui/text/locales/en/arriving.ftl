## The welcome

welcome-title = Your dealer is here
welcome-text = I deal Seven-card Stud, Razz and more. **Play** seats you at a table with others on this server. **Practice** deals you a hand against computers right now.
welcome-small-print = Chips are free and worth nothing. `/help` lists the commands.
button-play = Play
button-practice = Practice
button-how-to-play = How to play
button-set-up = Set up
refused-no-cash-table-here = A tournament is being played in this channel. `/tournament join` enters it if it is still open, and `/join` in another channel opens a table.
refused-practising-here = You are at a practice table here. Tap **Leave**, and then **Play**.
refused-cannot-play-here = You may not write in this channel. Type `/join` or `/practice` in one where you may.

## /help

button-help-players = Commands
button-help-hosts = For hosts
button-help-admins = For admins
help-own-tournament-create = Open a sit-and-go, which starts when it is full
help-own-tournament-start = Start my own sit-and-go now
help-own-tournament-cancel = Call off my own sit-and-go before it starts

## /dealer setup

command-dealer-setup = Set up the club on one screen, and try it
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
trial-post-text = Post one without a picture
trial-worked = { $worked } of { $tried } steps worked.
setup-ready = Your club is ready. Players type `/join` in { $channel }, or `/practice` to learn.
setup-not-ready = No game can be played in { $channel } yet. Mend what is marked above, or choose another poker channel, and test again.

## What a command changed

changed-min-bet = Minimum bet in pot limit and no limit: { $amount }
changed-no-time-bank = No time bank
changed-folded-not-listed = Folded up-cards are not listed
show-league = League
