### `stud-dealer replay`. English only. Players are named as the file's actions name them: p1, p2...

replay-title = { $game }, { $stakes }, { $house } rules
replay-stacks = Finishing stacks
replay-stack = { $name }: { $stack } ({ $change })
replay-agrees = This agrees with the recorded result.
replay-voided = The hand was voided, so every bet went back.
replay-differs = This differs from the recorded result: the rules give { $computed }, but the file records { $recorded }.
replay-illegal = Action { $position }, '{ $action }', is illegal. { $cause }

## The file

refused-history-no-such-file = The file was not found.
refused-history-folder = This is a folder. Name the .phh or .phhs files in it.
refused-history-unreadable = The file cannot be read: { $detail }.
refused-history-not-text = This is not a text file. A hand history is plain text, in UTF-8 or UTF-16.
refused-history-file-too-big = The file is too large: the size limit is { $limit } MiB. Split it before any line such as [1000], or export fewer days at a time.
refused-history-hand-too-big = The hand that starts on line { $line } is too large: the size limit for one hand is { $limit } KiB. The rest of the file was not read.
refused-history-no-hands = The file is empty: it holds no hand.
refused-history-not-phh = This looks like a poker room's own hand history, and only PHH is read. The bot's own downloads and exports are PHH.
refused-history-not-toml = This is not valid TOML, in which PHH hand histories are written: { $detail }.

## The fields

refused-history-other-game = The variant '{ $variant }' is not a game that we deal. Those are F (fixed limit), P (pot limit) or N (no limit), and then one of { $known }.
refused-history-missing-field = The field '{ $field }' is missing.
refused-history-bad-field = The field '{ $field }' holds '{ $value }', where it needs { $wanted }.
refused-history-bad-amount = '{ $value }' is not an amount of chips. Amounts are whole numbers from 0 to { $most }, written without separators.
refused-history-player-count = This game takes { $least } to { $most } players, but 'starting_stacks' lists { $count }.
refused-history-not-one-each = The field '{ $field }' needs one entry for each of the { $count } players, but has { $given }.
refused-history-zero =
    The field '{ $field }' cannot hold 0.{ $field ->
        [bring_in] {" "}For a game without a bring-in, add the line _house_rules.bring_in = false
       *[other] {""}
    }
refused-history-bring-in-too-big = The bring-in, { $amount }, must be less than the small bet, { $small }.
refused-history-big-bet-too-small = The big bet, { $amount }, cannot be less than the small bet, { $small }.
refused-history-no-such-preset = '_house_rules' names no preset '{ $name }'. The presets are { $known }.
refused-history-no-such-house-rule = '_house_rules' has no rule '{ $name }'. The rules are { $known }.

## How an action is written

refused-history-not-an-action = Stud has no such action. Its actions are 'd dh p1 CARDS', 'd db CARD', 'p1 pb', 'p1 cc', 'p1 f', 'p1 cbr AMOUNT' and 'p1 sm'.
refused-history-no-such-player = There is no player '{ $player }': they run from p1 to { $last }.
refused-history-bad-cards = '{ $cards }' cannot be read as cards. A card is a rank of 23456789TJQKA and a suit of cdhs, or ?? if unknown.

## Dealing and showing

refused-history-card-twice = The card { $card } is dealt twice, and the deck has only one.
refused-history-too-many-cards =
    That is too many cards: { $due } in all are due by { history-street }, and everyone gets theirs before play goes on.
refused-history-unknown-up-card = { $player } has an unknown up-card. In this game the up-cards decide what is wild or who gets an extra card, so each must be given.
refused-history-no-common-card-due = A common card is dealt only on the last street, when the deck cannot give everyone a card.
refused-history-common-card-due = The deck cannot give everyone a last card, so one common card is due ('d db').
refused-history-shown-not-dealt = The cards shown are not the cards that { $player } was dealt: { $cards }.
refused-history-shown-too-early = Hands are shown only when no more betting is possible.
refused-history-mucked-too-early = A hand can be mucked only at the showdown. Before it a player folds, and an all-in hand stays in to the last card.
refused-history-out-of-the-hand = { $player } has already folded or mucked, and is out of the hand.

## Order of play

history-street =
    { $street ->
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
       *[7] seventh
    } street
refused-history-round-not-over = No cards are dealt until the betting round is over, and it is { $player }'s turn.
refused-history-cards-due = It is nobody's turn: the next betting round cannot begin until all of { history-street } is dealt.
refused-history-play-over = The dealing and betting of this hand are over.
refused-history-out-of-turn = It is out of turn: play goes clockwise, and { $player } is to act.
refused-history-wrong-opener =
    It is out of turn: { $by ->
        [door] the bring-in falls to the worst door card,
       *[board] the best hand showing opens,
    } which is { $owner }'s { $cards }, so { $player } is to act.
refused-history-no-bring-in-due = No bring-in is due: it is posted once, to open the first street, and only in a game that has one.
refused-history-bring-in-due = There is nothing to check or call while the bring-in is due: { $player } posts it with 'pb', or opens for more with 'cbr'.
refused-history-must-bring-in = { $player } has the bring-in and may not fold, only post it or open for more.

## Wagers

refused-history-capped = Betting is capped: the cap is one bet and { $raises } raises on a street.
refused-history-not-reopened =
    { $player } has already acted and may not raise: an all-in of less than { $structure ->
        [fixed-limit] half a bet
       *[other] a full raise
    } does not reopen the betting.
refused-history-too-short-to-raise = { $player } has too few chips to raise, and can only put in { $amount }, all-in.
refused-history-nobody-can-call = A raise is not allowed when no opponent has the chips to call any of it.
history-wager =
    { $move ->
        [bet] bet
        [complete] complete to
       *[raise] raise to
    }
history-sizes =
    { $structure ->
        [fixed-limit] In fixed limit a wager adds exactly one bet, or is all-in for less
        [pot-limit] In pot limit a wager runs from the minimum bet or raise to the size of the pot, and never past the stack
       *[no-limit] In no limit a wager runs from the minimum bet or raise to the whole stack
    }
refused-history-wrong-amount = { history-sizes }: { $player } can only { history-wager } { $amount }.
refused-history-wrong-open-pair-amount = With an open pair a wager adds the small or the big bet: { $player } can { history-wager } { $least } or { $most }.
refused-history-out-of-range = { history-sizes }: { $player } can { history-wager } anything from { $least } to { $most }.

## Histories that stop short

refused-history-unfinished-betting = The hand is unfinished: the history stops on { history-street }, with { $player } to act.
refused-history-unfinished-dealing = The hand is unfinished: the history stops with the dealer to deal { history-street }.
refused-history-unfinished-showdown = The hand is unfinished: { $player } has unknown cards at the showdown, and is still to show them or muck.
