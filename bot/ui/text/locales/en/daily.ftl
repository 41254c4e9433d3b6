### The daily deal.

command-daily = Play today's eight deals: the same cards for everyone, whenever you like
choice-board-daily = { daily-title }
daily-title = Daily deal
button-daily = { daily-title }
button-daily-play = Play today's

## Playing

daily-introduction = Everyone here gets these { $deals } deals today. One attempt, no clock, no chips at stake.
daily-deal = Deal { $number }
daily-deal-of = Deal { $number } of { $deals }
daily-score = Score { $score }
daily-net = You put in { $paid }, so you are { $net } up.
daily-earlier-street = { $street }: { $actions }
daily-ends-soon = ⏳ To be ranked, finish by { $at } ({ $when }).
daily-too-quick = A second tap came at once, and was not counted. Tap again if you meant it.
button-daily-next = Next deal ›
button-daily-results = Results ›

## Results

daily-own-score = You scored { $score }. The expert scored { $expert } with your cards.
daily-own-points = That is { $points } for the leaderboard.
daily-unlisted = An admin has taken you out of the rankings.
daily-so-far = The ranking so far. Friends could tell each other the cards, so keep them to yourself until the day ends ({ $when }).
daily-streak =
    🔥 { $count } { $count ->
        [one] day
       *[other] days
    } in a row
daily-choose-deal = Compare a deal…
daily-dividing = Deal { $number } divided you most. With { $cards }: { $best }, { $worst }.
daily-shared = { $name } has played these deals. Can you do better?
daily-shared-score = { $name } scored { $score }, and the expert { $expert }.
daily-chose = { $name } chose { $action }, with { $pot } in the pot.
button-daily-see = See the deals
button-daily-refresh = Refresh
button-daily-earlier = ‹ Earlier day
button-daily-board = Leaderboard

## The leaderboard

daily-days =
    { $count } { $count ->
        [one] day
       *[other] days
    }
daily-board-empty = Nobody is on this board yet.
daily-board-basis = Matching the expert gives { $level } points. Every { $chips } chips more or less is a point, from 0 to { $most } a day. A day counts once it is over.
daily-board-missed = A missed day gives { $points }, for up to one day in { $days }.

## Set-up

setup-menu-daily-post = Daily deal's post
setup-daily-post-is = { $value ->
        [no] Off
       *[yes] On
    }

## Refusals

refused-daily-is-over = That day ended before you finished, so this attempt is not ranked. `/daily` has new deals.
refused-daily-not-finished = Finish today's deals first, with `/daily`. Until then, the results would give the cards away.
refused-daily-no-second-attempt = You began today's deals before you were forgotten, and there is one attempt a day. New deals come { $when }.
refused-daily-not-kept = That is not among this server's daily deals any more. `/daily` has today's.
refused-daily-already-shared = You have already shared this.
