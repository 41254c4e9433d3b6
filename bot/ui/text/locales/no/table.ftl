### A table's buttons, answers, pings and hints. Discord's markdown works here.

## Pings and notices

ping-turn = { $mention }, det er din tur.
dm-turn = Det er din tur i { $channel }.
ping-seat = { $mention }, det ble en plass ledig, og den er din.
dms-closed = Jeg får ikke sendt deg DM, så se kortene dine med `/cards` eller knappen **Mine kort**. Bare du ser dem.
set-aside = Bordet her kunne ikke leses etter en omstart, så det er stengt. En påbegynt hånd er annullert, og alle stacker er tilbake i lommebøkene. Skriv `/join` for å åpne et nytt.
ping-idle =
    { $mention }, andre venter på plass. Din går til dem innen { $minutes } { $minutes ->
        [one] minutt
       *[other] minutter
    }, hvis du ikke har sjetonger og er med innen da. `/cards` viser hvordan.
fault-closed = Dette bordet er stengt. En feil hindrer dealeren i å vise det.
fault-closed-cash = Dette bordet er stengt. En feil hindrer dealeren i å vise det. En uferdig hånd er annullert, og alle stacker er tilbake i lommebøkene. Skriv /join for å åpne et nytt.
ping-stakes-rose = Innsatsene her har økt: **{ $stakes }**. Du står over til du trykker på **Gi meg kort**.

## Buttons

button-check = Sjekk
button-call = Syn { $amount }
button-bring-in = Bring-in { $amount }
button-bet = Sats { $amount }
button-complete = Kompletter til { $amount }
button-raise = Høyn til { $amount }
button-fold = Kast deg
button-and-all-in = { $action } (all-in)
button-all-in = All-in { $amount }
button-half-pot = ½ pott { $amount }
button-pot = Pott { $amount }
button-amount = Beløp …
button-my-cards = Mine kort
button-hint = Tips
button-join = Sett deg
button-deal-me-in = Gi meg kort
button-sit-out = Stå over
button-leave = Forlat
button-rebuy = Kjøp mer
button-rebuy-amount = Kjøp { $amount }
button-show-cards = Vis kort
button-fold-anyway = Kast deg likevel
button-yes-all-in = Ja, all-in
button-queue-check-fold = Sjekk / kast
button-queue-call = Syn { $amount }
ask-free-fold = Du kan sjekke gratis. Vil du kaste deg likevel?
ask-all-in = Vil du gå all-in med de siste { $amount } du har?
ask-which-amount =
    Det kan leses på to måter. { $count ->
        [one] Bare denne er tillatt. Var det den du mente?
       *[other] Hva mente du?
    }

## The amount box. Title and label hold at most 45 characters.

form-title =
    { $move ->
        [bet] Hvor mye vil du satse?
       *[raise] Hva vil du høyne til?
    }
form-label = Fra { $least } til { $most }
form-example = 150, 1k, pott eller all in
# What people may type in the box, separated by commas. Every language's words work for everyone.
typed-minimum = min, minimum, minst, minste
typed-half-pot = halv, halv pott, halve potten, 1/2 pott, 1/2
typed-pot = pott, potten, full pott, hele potten
typed-all-in = all in, all inn, alt, alt inn

## Private answers

joined = Du har fått plass ved bordet med **{ $stack }** sjetonger. Vi spiller { $game }.
joined-waiting = Bordet er fullt. De **{ $stack }** sjetongene dine er satt av mens du venter.
joined-other-game = Bordet var allerede åpent, så spillet er fortsatt { $game }.
joined-practice = Dette er øvingssjetonger: lommeboken din røres ikke. Kortene dine vises her.
joined-next-steps = Kortene dine vises her, der bare du ser dem. `/prefs` styrer når de også kommer på DM.
practice-started = Øvingssjetonger. Slutt med `/leave`.
anted = Du er med fra neste hånd, helt til du skriver `/sitout`.
anted-alone = Du får kort så snart en spiller til er klar.
anted-waiting = Du får kort så snart du får plass.
coming-stakes = Neste hånd spilles med **{ $stakes }**.
ask-accept-stakes = Innsatsene har økt til **{ $stakes }**. Du får bare kort med disse hvis du godtar dem.
button-accept-stakes = Godta { $stakes }
sat-out = Greit. Du beholder plassen.
rebought = Du kjøpte { $amount } til. Stacken din er på **{ $stack }**.
rebought-for-next-hand = Du kjøpte { $amount } til. Det legges i stacken din før neste hånd.
rebuy-tops-up-later = Når denne hånden er ferdig, fylles stacken din opp til { $amount } hvis den er mindre.
rebuy-later = Når denne hånden er ferdig, kjøper du { $amount } til, så langt største innkjøp tillater det.
ask-smaller-rebuy = Du har bare { $wallet } i lommeboken. Vil du kjøpe for det?
left = Du har forlatt bordet. Stacken er tilbake i lommeboken din.
left-practice = Du har forlatt øvingsbordet.
left-after-hand = Du kaster deg når det blir din tur, og det du har satset, blir i potten.
table-moved = Bordet er nederst i chatten igjen.
you-fold = Du kaster deg.
you-check = Du sjekker.
you-call = Du syner { $amount }.
you-bring-in = Du legger bring-in på { $amount }.
you-bet = Du satser { $amount }.
you-complete = Du kompletterer til { $amount }.
you-raise = Du høyner til { $amount }.
you-are-all-in = Du er all-in.
balance = Du har **{ $wallet }** i lommeboken.
balance-with-stacks = Du har **{ $wallet }** i lommeboken og { $stacks } på bordene: { $total } til sammen.
topped-up = Du fikk **{ $amount }** i lommeboken. Du kan få nytt påfyll om 24 timer.
left-after-fold = Du har kastet deg, og det du satset, blir i potten.
left-all-in = Du er all-in, så hånden din spilles ferdig.
left-on-bring-in = Bring-in er tvungen, så du har lagt { $amount }. Du kaster deg neste gang det er din tur.
you-show = Du viser kortene dine.
you-use-time-bank = Du har fått { $seconds } sekunder til.

## When a table closes

recap-title =
    Bordet stengte etter { $hands } { $hands ->
        [one] hånd
       *[other] hender
    }
recap-player = { $name } { $net } · kjøpte seg inn for { $bought }
recap-biggest-pot = Største pott: { $amount }, vunnet av { $name }
recap-best-hand =
    Beste { $half ->
        [low] lave hånd
       *[high] hånd
    } som ble vist: { $name } med { $hand }, { $cards }

## /prefs

prefs-cards = Kort på DM: { $choice }
prefs-ping = Varsel når det er min tur: { $choice }
prefs-rebuy-on = Automatisk nytt innkjøp: **på**. Når stacken er tom, hentes vanlig innkjøp fra lommeboken.
prefs-rebuy-off = Automatisk nytt innkjøp: **av**
prefs-how = Dette gjelder på denne serveren. Du endrer det med valgene til `/prefs`.

## Practice while one waits

button-practise-meanwhile = Øv så lenge
practice-thread = Øving: { $name }
practice-in-thread = Øvingsbordet ditt er i { $channel }.
practice-resumed = Du fortsetter der du var, med de samme kortene og sjetongene.
practice-meanwhile = Du beholder plassen i { $channel }, og står over. Jeg pinger deg når noen der vil spille.
ping-practice = { $mention } Øvingsbordet ditt er klart. Trykk på **Mine kort** for å spille.
ping-company = { $mention } { $name } vil spille i { $channel }. Trykk på **Gi meg kort** der.
threads-refused = Discord ville ikke åpne en tråd.

## Hints. $why is a motive, or what outweighs the figures. Each line must be short enough for a phone.

hint-advice = 💡 { $action }: { $why }
hint-chance = { $percent ->
    [0] Du kan ikke vinne en showdown
    [100] Du vinner helt sikkert
   *[other] Sjansen din er omtrent **{ $percent }{"\u00A0"}%**
}
hint-share = { $percent ->
    [0] Du kan ikke vinne en showdown
    [100] Du vinner helt sikkert alt
   *[other] Andelen din er omtrent **{ $percent }{"\u00A0"}%**
}
hint-without-the-rest = { $chance }, uten dem som gjenstår
hint-odds = { $chance }; pottoddsen krever { $needed }{"\u00A0"}%.
hint-even-share = { $chance }; en lik andel er { $even }{"\u00A0"}%.
hint-mix = Eksperten varierer: { $actions }
hint-no-expert = Grovt anslag: ingen ekspert.
hint-frequency = { $action } ({ $percent }{"\u00A0"}%)
motive-value = du vinner minst din andel, så bygg potten.
motive-pressure = du ligger ikke langt bak, og kan vinne med en gang.
motive-steal = du vinner anten ofte nok.
motive-bluff = en bløff, for en bedre hånd kan kaste seg.
motive-semi-bluff = du har en levende draw, og kan vinne med en gang.
motive-odds = prisen er god.
motive-draw = prisen er god, og drawen din lever.
motive-free-card = det er gratis, og det gir lite å satse.
motive-forced = du må, og du trenger ikke betale mer.
motive-weak-start = denne starten vinner for sjelden.
motive-dead-cards = for mange av kortene du trenger, er ute.
motive-behind = prisen er for høy.
motive-drives-out = det kan jage ut dem som ikke er all-in.
motive-unbeatable = ingenting slår deg, så be om mer.
motive-sure-share = det du sikkert vinner, dekker prisen.
motive-too-good-to-fold = hånden er for god til å kastes til denne prisen.
motive-beaten = de åpne kortene slår deg for sikkert.
outweighed-later-bets = oddsen holder nå, men senere innsatser koster for mye.
outweighed-others-to-act = prisen ser god ut, men andre har tur etter deg.
outweighed-survival = prisen er god, men stacken din betyr mer.
outweighed-later-winnings = oddsen er for dårlig, men senere innsatser og kast veier opp.
outweighed-others-may-join = oddsen er for dårlig, men andre kan kaste seg eller øke potten.
outweighed-keeps-rivals-in = du leder trolig, men slik blir dårligere hender med.
outweighed-only-better-calls = du leder trolig, men få dårligere hender betaler mer.
outweighed-estimate = mot oddsen, som bare er et anslag.

## The review of a hand. A hint follows these lines.

review-none = 🔎 { $by ->
    [expert] Eksperten
   *[general] Datamaskinen
} ville spilt denne hånden omtrent likt, i hvert fall av og til.
review-spot = 🔎 { $street }: dine `{ $cards }` mot `{ $board }`{ $others ->
    [0] {""}
    [1] {" "}og én spiller til
   *[other] {" "}og { $others } spillere til
}
review-action = { $origin ->
    [chosen] Du valgte { $action }
    [timed-out] Tiden din gikk ut, så dealeren spilte { $action }
    [away] Du var borte, så dealeren spilte { $action }
   *[unrecorded] Trekket ditt ble { $action }
}, med { $pot } i potten.
review-advice = { $by ->
    [expert] Eksperten
   *[general] Datamaskinen
}:
review-size = { $by ->
    [expert] Eksperten
   *[general] Datamaskinen
} velger et annet beløp:
button-review = Se tilbake

## A member's private thread

ask-private-table = Den som opprettet denne private tråden, kan fjerne en spiller midt i en hånd, så her tilbyr jeg bare `/practice`. Vil du spille om ekte sjetonger, kan du få plass i en privat tråd som jeg oppretter.
button-open-private-table = Åpne et privat bord
button-join-private-table = Sett deg ved det private bordet
private-table-thread = Privat bord
private-table-seated = Du har fått plass i { $channel }. De andre kommer dit ved å skrive `/join` her.
private-table-ready = Bordet ditt er her. Trykk på **Gi meg kort** for å spille, og nevn dem du vil slippe inn.
