### The daily deal.

command-daily = Spill dagens åtte giv: samme kort for alle, når det passer deg
choice-board-daily = { daily-title }
daily-title = Dagens giv
button-daily = { daily-title }
button-daily-play = Spill dagens

## Playing

daily-introduction = Alle her får disse { $deals } givene i dag. Ett forsøk, ingen klokke og ingen sjetonger på spill.
daily-deal = Giv { $number }
daily-deal-of = Giv { $number } av { $deals }
daily-score = Sum { $score }
daily-net = Du la inn { $paid }, så du går { $net } i pluss.
daily-earlier-street = { $street }: { $actions }
daily-ends-soon = ⏳ Bli ferdig innen { $at } ({ $when }) for å komme på listen.
daily-too-quick = Et trykk til kom rett etter, og ble ikke regnet med. Trykk igjen hvis du mente det.
button-daily-next = Neste giv ›
button-daily-results = Resultater ›

## Results

daily-own-score = Du fikk { $score }. Eksperten fikk { $expert } med kortene dine.
daily-own-points = Det gir { $points } i tabellen.
daily-unlisted = En administrator har tatt deg ut av listene.
daily-so-far = Stillingen så langt. Venner kan røpe kortene for hverandre, så hold dem for deg selv til dagen er over ({ $when }).
daily-streak =
    🔥 { $count } { $count ->
        [one] dag
       *[other] dager
    } på rad
daily-choose-deal = Sammenlign en giv …
daily-dividing = Giv { $number } skilte dere mest. Med { $cards }: { $best }, { $worst }.
daily-shared = { $name } har spilt disse givene. Klarer du det bedre?
daily-shared-score = { $name } fikk { $score }, og eksperten { $expert }.
daily-chose = { $name } valgte { $action }, med { $pot } i potten.
button-daily-see = Se givene
button-daily-refresh = Oppdater
button-daily-earlier = ‹ Tidligere dag
button-daily-board = Tabell

## The leaderboard

daily-days =
    { $count } { $count ->
        [one] dag
       *[other] dager
    }
daily-board-empty = Ingen står i denne tabellen ennå.
daily-board-basis = Likt med eksperten gir { $level } poeng. { $chips } sjetonger mer eller mindre er ett poeng, fra 0 til { $most } per dag. En dag teller når den er over.
daily-board-missed = En dag du ikke spiller, gir { $points }, for inntil én av { $days } dager.

## Set-up

setup-menu-daily-post = Innlegg om dagens giv
setup-daily-post-is = { $value ->
        [no] Av
       *[yes] På
    }

## Refusals

refused-daily-is-over = Dagen var over før du ble ferdig, så dette forsøket kommer ikke på listen. `/daily` har nye giv.
refused-daily-not-finished = Spill ferdig dagens giv først, med `/daily`. Før det ville resultatene røpet kortene.
refused-daily-no-second-attempt = Du begynte på dagens giv før du ble glemt, og alle har ett forsøk per dag. Nye giv kommer { $when }.
refused-daily-not-kept = Dette finnes ikke lenger blant serverens daglige giv. `/daily` har dagens.
refused-daily-already-shared = Du har allerede delt dette.
