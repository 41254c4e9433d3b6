### `stud-dealer verify`. English only.

usage-verify = check the cards of each hand in PHH hand histories against its seal and cuts; needs no token

verify-hand = { $source }, hand #{ $number }
verify-seal = Seal { $seal }
verify-deal = Table { $table }, deal { $deal }
verify-fingerprint = The panel should have shown this deck as { $fingerprint }
verify-cut = Cut { $number } by { $name }: { $text }
verify-cut-hash = Its hash is { $hash }
verify-erased-cut = Cut { $number } by { $name } has no text, and its hash is { $hash }
verify-no-cut = Nobody cut, so this shows only that the cards did not change after you saw the seal.
verify-last-cut = The file says that { $name } cut last. Only whoever typed that cut can know that nobody chose the order.
verify-ok = OK: all { $cards } known cards are where the seal and the cuts put them.
verify-wrong = FAILED: { $cause }
verify-passed =
    { $passed ->
        [one] The hand checks out.
       *[other] All { $passed } hands check out.
    } Compare each seal and the hashes of earlier cuts with what /fair showed you, and see that the last cut is the text that you typed.
verify-failed = { $failed } failed, { $passed } checked out.
verify-notes =
    { $count ->
        [one] There is one warning or note above.
       *[other] There are { $count } warnings or notes above.
    }

verify-same-deck = The same sealed deck was dealt in { $source }. A deck must be dealt only once.
verify-last-cut-erased = WARNING: the last cut has no text. A forgotten player's cut looks like that, but so would one added to choose the cards.
verify-voided = NOTE: the hand was voided, and every bet went back. A void can undo a deal that somebody disliked.
verify-cut-short = NOTE: the finishing stacks are not checked. { $cause }
verify-copy = NOTE: this has the deck and the betting of { $source }. If it is no copy of that hand, the deck was dealt twice.
verify-same-deal = NOTE: { $source } has the same table and deal, with another deck. Restoring a backup can cause that.
verify-gap =
    NOTE: these files have no sound proof of { $count ->
        [one] deal { $first }
       *[other] deals { $first } to { $last }
    } at table { $table }. Unless you were not dealt in, look in /history for a voided hand.

verify-card =
    { $player ->
        [0] The common card, { $card },
       *[other] Card { $nth } of p{ $player }, { $card },
    }
verify-mismatch-seal = The seal is not that of this table, deal and 52 hashes, which give { $computed }.
verify-mismatch-cut = The text of cut { $number } does not give that cut's hash.
verify-mismatch-no-salt = { verify-card } must come from position { $position } by the seal and the cuts, but the proof has no salt for that position.
verify-mismatch-card = { verify-card } must come from position { $position } by the seal and the cuts, but with its salt it does not give that position's hash.
verify-mismatch-spare-salt = The proof has a salt for position { $position }, but the hand shows no card from there.

refused-history-no-proof = This hand has no proof. Hands from older releases and other programs have none, nor has one whose proof was damaged or taken out.
refused-history-no-known-cards = The hand shows no card, so there is nothing to check.
refused-history-bad-proof-field = The proof's field '{ $field }' holds '{ $value }'. { $cause }.
