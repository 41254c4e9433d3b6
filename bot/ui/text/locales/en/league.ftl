### Seasons, strikes and the review.

log-season-closed = Season { $season } closed by itself, on its date.
log-podium-refused = The podium of season { $season } could not be posted in { $channel }. I need View Channel and Send Messages there.
