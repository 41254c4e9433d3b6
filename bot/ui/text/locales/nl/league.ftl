### Seasons, strikes and the review.

log-season-closed = Seizoen { $season } sloot vanzelf, op de einddatum.
log-podium-refused = Het podium van seizoen { $season } kon niet in { $channel } worden geplaatst. Ik moet dat kanaal kunnen bekijken en er berichten kunnen versturen.
