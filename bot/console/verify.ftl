### `stud-dealer verify`. English only.

usage-verify = check the proof that each hand in PHH hand histories was dealt fairly; needs no token

verify-hand = { $source }, hand #{ $number }
verify-seal = Seal { $seal }
verify-deal = Table { $table }, deal { $deal }
verify-cut = Cut { $number } by { $name }: { $text }
verify-cut-hash = Its hash is { $hash }
verify-erased-cut = Cut { $number } by { $name }: the text is erased, and its hash is { $hash }
verify-no-cut = Nobody cut, so this shows only that the deck did not change after it was sealed.
verify-ok = OK: all { $cards } known cards are where the seal and the cuts put them.
verify-wrong = FAILED: { $cause }
verify-passed =
    { $passed ->
        [one] The hand checks out.
       *[other] All { $passed } hands check out.
    } Compare each seal and the hashes of earlier cuts with what /fair showed you, and look for your own cut.
verify-failed = { $failed } failed, { $passed } checked out.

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

refused-history-no-proof = This hand has no proof. It was dealt before decks were sealed, or by another program.
refused-history-no-known-cards = The hand shows no card, so there is nothing to check.
refused-history-bad-proof-field = The proof's field '{ $field }' holds '{ $value }'. { $cause }.
