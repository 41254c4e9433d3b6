### /history, /stats, /results, /fair and /privacy.

## /stats

stats-tournaments = Tournaments
stats-finishes = Played { $events } · won { $wins } · in the money { $cashes }
stats-title = Statistics for { $name }
stats-all-games = All games
stats-entered =
    Plays { $street ->
        [2] second street
        [3] third street
       *[other] the first street
    } in { $percent }% of hands
stats-entered-means = Playing is calling or raising. A bring-in or a check is not, though the hand can still reach the showdown.
stats-showdowns = Reaches the showdown in { $percent }% of hands
stats-showdowns-won = Wins { $percent }% of showdowns
stats-biggest-pot = Biggest pot won: { $amount }
stats-chart = Net winnings of { $name }
stats-chart-alt = { $title }, from { $first } to { $last }. Highest { $highest }, lowest { $lowest }, now { $net }.

## /history

history-title = Your recent hands
history-download =
    { $count ->
        [one] The hand
       *[other] Your latest { $count } hands (a download holds at most { $most })
    } in the PHH format, with `??` for the cards that you did not see.
button-download = Download
button-my-hands = My hands
history-damaged = Left out because their records are damaged: { $count }.
button-share = Share
shared-by = Shared by { $name }, with the cards that everyone saw.
history-practice = Your last practice hands

## /privacy

privacy-title = Your data
privacy-stored =
    For each server that you play on, the bot stores your Discord id, display name and language, whether it can DM you, your preferences, your entries in calls for players, when it last pinged you for a game, your sign-ups and results, your chips and their transfers, your hands with all their cards (at practice, only the last few), what you type to cut a deck, and what admins changed. It cannot read the chat.
    Other members, admins included, never see the hole cards that you fold or muck at a table. In the daily deal all hold the same cards, and can see your play afterwards. The operator who runs the bot can read its database.
    A server's data is deleted { $days } days after the bot is removed from it. Chips are free and worth nothing.
privacy-contact = Report a problem to the operator: { $contact }
privacy-download = This is what is stored about you on this server. Times are Unix seconds. **Download my hands** gives the cards.
button-my-data = Download my data
button-my-hands-file = Download my hands
button-forget-me = Forget me
ask-forget =
    Forget you on this server? Your id and name are removed for good. You lose what your wallet holds ({ $wallet }), your history and your place in this season. Past hands, results and closed seasons show "Former player".
    A keyed fingerprint stays, only so that you get no second starting grant or extra top-up, and so that a ban or a strike from this season holds.
forgotten = You are forgotten on this server. Messages already posted in Discord stay as they are.
button-do-forget = Forget me for good

## /fair, cuts, and the proof of a deal

button-cut = Cut
fair-title = A fair deal
fair-how =
    1. Each deck is shuffled and **sealed** before its hand. Take a screenshot of the seal: after that, no card that you see can be swapped without breaking it.
    2. Press **Cut** and type something unpredictable. That reorders the whole deck, so whoever cuts last can check that nobody chose the order.
    3. After the hand, `/history` checks the cards that you saw against the seal. Folded cards stay secret from the other players.
    -# Whoever runs the bot can still read the deck, and a cut does not fix who is dealt in.
fair-no-table = There is no table in this channel, so there is no deck to cut. Open one with `/join` or `/practice`.
fair-next-seal = The next hand's seal
fair-uncut = Nobody has cut yet. Cuts close at the deal.
fair-cut-by = ✂️ Cut by { $names }
fair-cut-hashes = Before you cut, keep these hashes of the cuts with the seal: { $hashes }
fair-deck = Deck { $fingerprint }
fair-next-deck = Next deck { $fingerprint }
fair-undealt-deck = Deck { $fingerprint } was sealed and never dealt
fair-cutter-left = someone who has left
fair-another-player = Another player
fair-your-cut = Your cut: { $text }
fair-not-last = Someone has cut after you. Cut again to be last.
fair-on-the-panel = The panel should show everyone this deck as { $fingerprint }. Each cut changes that.
fair-you-cut = You cut the deck for the next hand.
fair-running = Hand #{ $number }, now being played
fair-last-hand = Last practice hand, #{ $number }
fair-form-title = Cut the deck
fair-form-label = Type anything (up to { $most } characters)
fair-form-example = Something nobody could guess. Others can read it after the hand.
fair-seal = Seal { $seal }
fair-checks-out = ✅ The cards that you saw match the seal, by the bot's own check.
fair-fails = ⚠️ The deal does not check out: the stored cards do not match the seal. `/privacy` says where to report it.
fair-no-proof = This hand has no proof of its deal.
fair-nobody-cut = Nobody cut before this hand, so nothing shows that its shuffle was random.
fair-last-cut = { $name } cut last. Only whoever typed that cut can know that nobody chose the order.
fair-last-cut-erased = ⚠️ The last cut, by { $name }, has no text. A forgotten player's cut looks like that, but so would one added to choose the cards.
fair-cuts = Cuts
fair-cut-with = ✂️ { $name }: { $text }
fair-cut-erased = ✂️ { $name } (no text)
fair-voided-hands = Voided, with every bet returned: { $numbers }
fair-download = Practice hand #{ $number } with its proof. `stud-dealer verify` checks it on your own computer.
fair-how-to-verify = `stud-dealer verify` checks the proof of a deal on your own computer.

## Luck

luck-title = Your luck
luck-no-hands = You have finished no hand on this server yet. Practice does not count.
luck-busy = That cannot be worked out just now. Try `/fair` again in a minute.
luck-starts =
    Good starting hands: **{ $got }** in { $count ->
        [one] { $count } hand
       *[other] your last { $count } hands
    }. Chance predicts { $expected }.
luck-all-ins =
    All-ins won: **{ $got }** of { $count }. Chance predicts { $expected }.
luck-no-all-ins = No all-ins with cards to come yet.
luck-ordinary = That is ordinary.
luck-notable =
    A little { $side ->
        [lucky] lucky: about 1 player in { $players } does this well or better.
       *[unlucky] unlucky: about 1 player in { $players } does this badly or worse.
    }
luck-unusual =
    Unusually { $side ->
        [lucky] lucky: about 1 player in { $players } does this well or better.
       *[unlucky] unlucky: about 1 player in { $players } does this badly or worse.
    }
luck-extreme =
    Extremely { $side ->
        [lucky] lucky: fewer than 1 player in { $players } does this well.
       *[unlucky] unlucky: fewer than 1 player in { $players } does this badly.
    }
luck-basis = A good start is a pair or better where high hands win, three different cards from ace to 8 where low hands win, and either where both do. A card that is always wild makes a pair. A split pot counts as part of a win.

## /results

button-csv = Spreadsheet
button-run-again = Run again
results-cash-game = Cash game
results-chips = bought in { $bought } · cashed out { $cashed }
results-on-the-table = { $amount } still on the table
results-prize = prize { $amount }
results-uncounted = These points do not count in the league.
results-others = Other nights and tournaments
results-later = ‹ Later
results-earlier = Earlier ›

## Stepping through a finished hand

button-step-through = Step through
study-practice-hand = Practice hand #{ $number }
review-no-decision = 🔎 You had no decision to make in this hand.

## Leaks

button-leaks = Leaks
leaks-title = Leaks
leaks-working = ⏳ Going through { $count ->
    [one] your one hand
   *[other] your latest { $count } hands
}…
leaks-basis = { $count ->
    [one] One hand
   *[other] { $count } recent hands
}, beside the expert at tables of the same size. Winning or losing them does not count.
leaks-too-few = Too few hands to tell how you play: { $count } so far, and it takes { $needed }.
leaks-plays = Play third street
leaks-raises = Raise on third street
leaks-showdowns = Go to the showdown
leaks-folds = Fold to a bet
leaks-rate = { $what }: { $own } · expert { $expert }
leaks-rate-too-few = { $what }: too few to tell
leaks-marks = ▲ and ▼ mark a gap too wide to be chance.
leaks-without-expert = Left out, since their game has no expert: { $count }.
leaks-absent = Left out, since the dealer had to act for you: { $count }.
leaks-doubts = Most doubtful decisions
leaks-doubt = { $street }: { $action } · expert: { $advice }
leaks-no-doubts = The expert would have played these hands much the same way.
