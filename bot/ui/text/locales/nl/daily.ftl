### The daily deal.

command-daily = Speel de acht spellen van vandaag: dezelfde kaarten voor iedereen, wanneer je wilt
choice-board-daily = { daily-title }
daily-title = Spel van de dag
button-daily = { daily-title }
button-daily-play = Speel vandaag

## Playing

daily-introduction = Iedereen hier krijgt vandaag deze { $deals } spellen. Eén poging, geen klok, geen fiches op het spel.
daily-deal = Spel { $number }
daily-deal-of = Spel { $number } van { $deals }
daily-score = Score { $score }
daily-net = Je zette { $paid } in, dus je winst is { $net }.
daily-earlier-street = { $street }: { $actions }
daily-ends-soon = ⏳ Zorg dat je om { $at } ({ $when }) klaar bent, anders tel je niet mee.
daily-too-quick = Er kwam meteen een tweede tik, en die telde niet. Tik nog eens als je het wel bedoelde.
button-daily-next = Volgende ›
button-daily-results = Uitslag ›

## Results

daily-own-score = Jij scoorde { $score }. De expert scoorde { $expert } met jouw kaarten.
daily-own-points = Dat is { $points } voor de ranglijst.
daily-unlisted = Een beheerder heeft je uit de stand gehaald.
daily-so-far = De tussenstand. Vrienden kunnen elkaar de kaarten verklappen, dus houd ze voor jezelf tot de dag eindigt ({ $when }).
daily-streak =
    🔥 { $count } { $count ->
        [one] dag
       *[other] dagen
    } op rij
daily-choose-deal = Vergelijk een spel…
daily-dividing = Spel { $number } gaf de grootste verschillen. Met { $cards }: { $best }, { $worst }.
daily-shared = { $name } heeft deze spellen gespeeld. Kun jij het beter?
daily-shared-score = { $name } scoorde { $score }, en de expert { $expert }.
daily-chose = { $name } koos { $action }, met { $pot } in de pot.
button-daily-see = Bekijk de spellen
button-daily-refresh = Vernieuwen
button-daily-earlier = ‹ Eerdere dag
button-daily-board = Ranglijst

## The leaderboard

daily-days =
    { $count } { $count ->
        [one] dag
       *[other] dagen
    }
daily-board-empty = Er staat nog niemand op deze ranglijst.
daily-board-basis = Evenveel als de expert geeft { $level } punten. Elke { $chips } fiches meer of minder is een punt, van 0 tot { $most } per dag. Een dag telt mee zodra die voorbij is.
daily-board-missed = Een gemiste dag geeft { $points }, voor hoogstens één op de { $days } dagen.

## Set-up

setup-menu-daily-post = Uitslag spel van de dag
setup-daily-post-is = { $value ->
        [no] Uit
       *[yes] Aan
    }

## Refusals

refused-daily-is-over = Die dag was voorbij voordat je klaar was, dus deze poging telt niet mee. `/daily` heeft nieuwe spellen.
refused-daily-not-finished = Speel eerst de spellen van vandaag uit, met `/daily`. Tot dan zou de uitslag de kaarten verklappen.
refused-daily-no-second-attempt = Je begon aan de spellen van vandaag voordat je werd vergeten, en er is één poging per dag. Nieuwe spellen komen { $when }.
refused-daily-not-kept = Dit staat niet meer bij de dagelijkse spellen van deze server. `/daily` heeft die van vandaag.
refused-daily-already-shared = Dit heb je al gedeeld.
