### Mending the league's records, and what is done when a channel, a role or a name goes.

league-closed = This season is closed, and keeps the rules that it had.
league-other-season = Another season…
league-deleted-channels =
    { $count ->
        [one] So does what was played in a channel that is now deleted.
       *[other] So does what was played in { $count } channels that are now deleted.
    }
ask-points = **{ $season }** is closed. Change the points of { $name } in it by { $points } anyway? A podium that was posted stays.
done-points = { $name } gets { $points } in season { $season }. It is in the log.
points-unlisted =
    { $why ->
        [ban] They are banned, so they are not listed on the board. The points show after `/dealer unban`.
       *[strike] They are left out of that season, so they are not listed on the board. The points show once that is undone, under **Strikes** on `/dealer league`.
    }
zone-ends-season = The month is already over in { $zone }, so changing to that zone closes the season now. To let it run out, change the zone tomorrow.
