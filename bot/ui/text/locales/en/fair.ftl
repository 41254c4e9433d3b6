### /fair, cuts, and the proof of a deal in /history

command-fair = Check that the deal is fair, cut the deck, and see my luck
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

refused-cut-too-late = That deck is no longer the next one, so your cut was not used. Here is the next seal: press Cut again.
refused-cuts-changed = The cuts have changed since you were shown them, so you have not cut after them. Keep the new hashes below, then press Cut again.
refused-cut-length = A cut is 1 to { $most } visible characters. Press **Cut** and try again.
refused-too-many-cuts = This deck has { $most } cuts, which is the limit. Type `/fair` after the deal to cut the next one.
refused-waiting-to-cut = Only seated players can cut, and you are on the waiting list. Type `/fair` when you have a seat.
refused-no-practice-hand = No practice hand has finished at this table. Type `/fair` again after one has.
