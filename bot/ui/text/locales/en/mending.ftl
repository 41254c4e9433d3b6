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

log-poker-channel-deleted =
    { $left ->
        [0] The last poker channel was deleted, so tables may now open in any channel. `/dealer setup` picks a new one.
       *[other] A poker channel was deleted, and is off the list.
    }
log-league-channel-deleted =
    { $left ->
        [0] The league's last channel was deleted. Its results stay, and from now on every channel counts. `/dealer league` picks a new one.
       *[other] One of the league's channels was deleted. Its results stay.
    }
log-podium-moved = The podium's channel was deleted, so it now goes to { $channel }.
log-podium-homeless = The podium's channel was deleted. None is posted until you pick a poker channel, or name one with `/dealer league`.
log-host-role-deleted = The hosts' role was deleted, so only admins can host. `/dealer hosts` names a new one.
log-ping-role-deleted = The role that was told of the event in { $channel } was deleted, so no role is told now.
log-name-removed =
    A member was forgotten, and “…” has replaced their name in { $count ->
        [one] one title or reason
       *[other] { $count } titles or reasons
    }. Any season can be renamed on `/dealer league`.

setup-channel-is = Poker channel: { $names }
setup-hosts-are = Hosts' role: { $names }
setup-ready-forum = Your club is ready. Players open a post in { $channel } and type `/join` in it, or `/practice` to learn.
trial-forum-post = Open a post in the forum
trial-lacks = I lack **{ $permissions }** there.
trial-dms-closed = You take no DMs from this server. Such players see their cards on their seat.
permission-attach-files = Attach Files
