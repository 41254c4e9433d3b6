## Start times

time-read-as = Read as { $time }.
time-in-server-zone = That is the server's zone, which an admin sets with `/dealer timezone`.
time-in-former-zone = The event has kept its zone. The server's is now { $zone }: to use that, type it after the time.
private-event = A private event
time-weekly-local = It keeps that local time when the clocks change.
time-weekly-fixed = That zone has no summer time, so the event will not follow your clocks when they change.
every-week = every week
ask-time-ambiguous = { $count ->
        [one] “{ $typed }” can be read in more than one way. Did you mean this? If not, type the month's name and a time such as `20:00`.
       *[other] “{ $typed }” can be read in more than one way. Which did you mean?
    }
ask-time-weekday = The weekday in “{ $typed }” is not that date's. Which day did you mean?
ask-time-hourless = “{ $typed }” has no time of day. Pick one, or type it again with a time, such as `19:30`.
suggest-unreadable-time = Not a time yet. Try 20:00, friday 19:30 or in 30 min
suggest-unknown-time-word = I do not know “{ $typed }”. Try 20:00, friday 19:30 or in 30 min
suggest-time-past = That time has passed
suggest-time-too-far = That is over { $days } days away
refused-unreadable-time = I cannot read “{ $typed }” as a time. Try `20:00`, `friday 19:30` or `in 30 min`.
refused-unknown-time-word = I do not know what “{ $typed }” means in that time. Try `20:00`, `friday 8pm ET` or `in 30 min`.
refused-time-past = That reads as { $when }, which has passed. Give a later time, or check the zone with `/dealer show`.
refused-time-too-far = That reads as { $when }. Give a time within { $days } days.

## Time zones

policy-timezone = Time zone: { $zone }
zone-time-now = { $time } now
zone-fixed = no summer time
ask-which-zone = Which time zone did you mean by “{ $typed }”?
done-timezone = Start times are now read in { $zone }, where it is { $time }.
zone-has-no-summer-time = { $zone } has no summer time. If your clocks change, choose your city or country instead.
refused-unknown-zone = I know no time zone called “{ $typed }”. Type your country, a large city near you, or an offset such as `UTC+1`.
ask-move-events = { $count ->
        [one] This event's time was read in another zone. It stays as it is unless you move it:
       *[other] These events' times were read in another zone. They stay as they are unless you move them:
    }
move-later-weeks = { $name }: the next start stays, and later weeks start at { $time } in { $zone }
button-move-events = { $count ->
        [one] Move it
       *[other] Move all { $count }
    }
menu-move-events = Move only some
done-move-events = Moved. Where the next start has changed, those who have signed up are pinged.
nothing-to-move = Nothing was moved: the events have started or moved already, or the zone has changed again.
