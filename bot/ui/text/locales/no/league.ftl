### Seasons, strikes and the review.

log-season-closed = Sesong { $season } ble avsluttet av seg selv, på datoen sin.
log-podium-refused = Pallen for sesong { $season } kunne ikke legges ut i { $channel }. Jeg må kunne se kanalen og sende meldinger der.
