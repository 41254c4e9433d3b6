### A player's seat and own cards. A seat must fit a phone's screen, so keep these short.

## The player's own cards and result

own-hole-cards = Je dichte kaarten: { $cards }
own-up-cards = Open: { $cards }
own-best-hand = Je beste hand tot nu toe: { $hand }
own-result = Je had { $hand }
own-hidden = Dicht
own-folded = Je hebt deze hand gefold.
own-your-turn = Jouw beurt
own-brings-in =
    Jouw { $card } is de { $wanted ->
        [highest] hoogste
       *[lowest] laagste
    }: jij opent.
own-opens =
    Jij toont het { $wanted ->
        [lowest] laagst
       *[highest] best
    }: { $hand }.
own-opens-tied = Gelijke open kaarten: { $hand }.
own-open-pair = Open paar: { $amount } mag.
own-won = Je wint { $amount }
own-lost = { $amount ->
    [0] Je verliest niets
   *[other] Je verliest { $amount }
}
own-even = Je speelt quitte
own-got-back = Je krijgt { $amount } van { $paid } terug
own-half =
    { $amount } van de { $half ->
        [low] lage
       *[high] hoge
    } pot, met { $hand }.
own-only-half =
    Van de { $half ->
        [low] lage
       *[high] hoge
    } pot, met { $hand }.
own-returned = Je krijgt { $amount } terug, want niemand ging mee.
rival-won =
    { $name } wint { $amount }{ $half ->
        [high] {" "}van de hoge pot
        [low] {" "}van de lage pot
       *[whole] {""}
    } met { $hand }.
rival-won-both = { $name } wint { $amount } met { $first }, en { $second }.
last-you = jij won { $amount }
own-back-to-table = Terug naar de tafel: { $channel }
own-low-draw = { $ranks } op weg naar laag
own-no-low = Niemand heeft laag, dus hoog wint alles.
last-result = Vorige hand: { $winners }
last-winner = { $name } won { $amount }

## Actions chosen ahead

queued-check-fold = Deze hele straat check je, of fold je als er wordt ingezet. Tik nog eens om te annuleren.
queued-call = Als je aan de beurt bent, call je, tenzij de prijs verandert. Tik nog eens om te annuleren.
queued-fold = Als je aan de beurt bent, fold je. Nog niemand ziet dat. Tik nog eens om te annuleren.
queue-lapsed = De prijs is veranderd, dus je call is niet gespeeld.

## The player's status, and what happened while they were away

told-gave-way = Je speelde niet terwijl anderen wachtten, dus je plaats is naar hen gegaan. Je houdt je fiches en kunt weer aanschuiven met `/join`.
status-leaving = Je verlaat de tafel als deze hand voorbij is.
status-waiting = Je bent nummer { $position } op de wachtlijst.
status-waiting-to-ante = Tik op **Meedoen** om te spelen zodra je een plaats hebt.
status-broke = Je fiches zijn op. Tik op ‘Bijkopen’ om door te spelen.
status-last-hand = Je maakt deze hand af en gaat dan op sit-out. `/ante` maakt dat ongedaan.
status-sitting-out = Tik op **Meedoen** of typ `/ante` om te spelen.
status-absent-next-hand = Je maakt deze hand af en bent vanaf de volgende weg. `/ante` maakt dat ongedaan.
status-timed-out-before = ⏱ De klok deed je vorige zet. Nog een keer en je gaat op sit-out.
told-timed-out =
    ⏱ Je tijd was om, dus de klok { $move ->
        [check] checkte
        [bring-in] betaalde de bring-in
       *[fold] foldde
    } voor je. Bij twee keer op rij ga je op sit-out.
told-timed-out-twice = ⏱ Je was twee keer te laat.
told-sat-out = Je was twee keer te laat, dus je staat op sit-out. Tik op **Meedoen** of typ `/ante` aan tafel om weer te spelen.
told-refilled = Je fiches waren op, dus je krijgt nieuwe oefenfiches.
told-rebought = Automatisch bijgekocht: { $amount } kwam uit je portemonnee.
told-kicked = Een host heeft je van tafel gestuurd. Je houdt je fiches.
told-missed-too-many = Je deed zo lang niet mee dat je plaats is vrijgegeven. Je houdt je fiches en kunt weer aanschuiven met `/join`.
left-the-table = Je zit niet meer aan deze tafel.
went-home = Je stack van **{ $amount }** zit weer in je portemonnee.
status-absent = Je bent weg: je betaalt de ante en foldt. Tik op ‘Meedoen’ om te spelen.
status-stakes-rose = De inzetten zijn verhoogd: **{ $stakes }**. Tik op **Meedoen** om hiervoor te spelen, of vertrek met je stack.
status-moving = Je verhuist met je stack zodra je niet in een hand zit.
told-could-not-move = Geen andere tafel had nog plaats, dus je blijft hier.

## Buttons

button-more = Meer
button-skip = Volgende hand ›
button-time-bank = +{ $seconds } s
button-queue-fold = Fold
ask-all-in-raise = All-in gaan voor { $total }? Dat is de { $bet } die je al hebt ingezet, plus je laatste { $amount }.

## Lessons at a practice table

button-hand-ranks = Rangorde
button-lessons-off = Uitleg uit
button-lessons-on = Leg het weer uit
lessons-off = De uitleg staat uit. Met `/prefs` haal je hem terug.
lessons-on = Je plaats aan een oefentafel legt elke stap uit, tot je een showdown hebt gezien. Een nieuw oefentoernooi heeft geen uitleg.
lesson-ante = { $amount ->
    [0] Alleen jij ziet je dichte kaarten.
   *[other] Iedereen betaalde { $amount } **ante**.
}
lesson-bring-in = { $who ->
    [you] Jij toont de zwakste kaart en opent: **bring-in** { $amount }.
   *[other] De zwakste open kaart opent: **bring-in** { $amount }.
}
lesson-no-bring-in = Niemand hoeft hier in te zetten: de beste open kaart begint.
lesson-round = De volgende kaart komt als iedereen de inzet heeft geëvenaard of gefold.
lesson-street = **{ $street }:** nog een open kaart. De beste open kaarten beginnen.
lesson-big-bets = **{ $street }:** nog een open kaart. Inzetten zijn nu { $amount }.
lesson-last-street = **{ $street }:** de laatste kaart, { $face ->
    [up] open
   *[down] dicht
}. Na deze inzetronde volgt de showdown.
lesson-run-out = Niemand kan nog inzetten, dus de rest wordt met open handen gedeeld.
lesson-folded = Folden kost niets extra, maar je geeft deze pot op.
lesson-showdown = **Showdown:** { $aim }.
lesson-no-showdown = Op één na heeft iedereen gefold, dus er is geen showdown.
