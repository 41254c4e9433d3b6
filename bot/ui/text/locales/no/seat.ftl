### A player's seat and own cards. A seat must fit a phone's screen, so keep these short.

## The player's own cards and result

own-hole-cards = Dine skjulte kort: { $cards }
own-up-cards = Åpne: { $cards }
own-best-hand = Din beste hånd så langt: { $hand }
own-result = Du hadde { $hand }
own-hidden = Skjult
own-folded = Du har kastet deg i denne hånden.
own-your-turn = Din tur
own-brings-in =
    Din { $card } er { $wanted ->
        [highest] høyest
       *[lowest] lavest
    }: du må åpne.
own-opens =
    Du viser { $wanted ->
        [lowest] lavest
       *[highest] best
    }: { $hand }.
own-opens-tied = Du viser likt: { $hand }.
own-open-pair = Åpent par: { $amount } er lov.
own-won = Du vinner { $amount }
own-lost = { $amount ->
    [0] Du taper ingenting
   *[other] Du taper { $amount }
}
own-even = Du går i null
own-got-back = Du får igjen { $amount } av { $paid }
own-half =
    { $amount } av { $half ->
        [low] lavpotten
       *[high] høypotten
    }, med { $hand }.
own-only-half =
    Av { $half ->
        [low] lavpotten
       *[high] høypotten
    }, med { $hand }.
own-returned = Du får tilbake { $amount } som ingen synte.
rival-won =
    { $name } vinner { $amount }{ $half ->
        [high] {" "}av høypotten
        [low] {" "}av lavpotten
       *[whole] {""}
    } med { $hand }.
rival-won-both = { $name } vinner { $amount } med { $first }, og { $second }.
last-you = du vant { $amount }
own-back-to-table = Tilbake til bordet: { $channel }
own-low-draw = { $ranks } mot lav
own-no-low = Ingen har lav, så høy tar alt.
last-result = Forrige hånd: { $winners }
last-winner = { $name } vant { $amount }

## Actions chosen ahead

queued-check-fold = På hele denne gaten sjekker du, eller kaster deg hvis noen satser. Trykk igjen for å angre.
queued-call = Når det blir din tur, syner du, hvis ikke prisen endrer seg. Trykk igjen for å angre.
queued-fold = Når det blir din tur, kaster du deg. Ingen ser det ennå. Trykk igjen for å angre.
queue-lapsed = Prisen endret seg, så du har ikke synt.

## The player's status, and what happened while they were away

told-gave-way = Du spilte ikke mens andre ventet, så plassen din gikk til dem. Du beholder sjetongene, og kan sette deg igjen med `/join`.
status-leaving = Du forlater bordet når hånden er ferdig.
status-waiting = Du er nummer { $position } på ventelisten.
status-waiting-to-ante = Trykk på **Gi meg kort** for å spille så snart du får plass.
status-broke = Du er tom for sjetonger. Trykk på «Kjøp mer» for å spille videre.
status-last-hand = Du spiller ferdig denne hånden, og står så over. Angre med `/ante`.
status-sitting-out = Trykk på **Gi meg kort** eller skriv `/ante` for å spille.
status-absent-next-hand = Du spiller ferdig denne hånden, og er borte fra neste. Angre med `/ante`.
status-timed-out-before = ⏱ Klokken gjorde ditt forrige trekk. Én gang til, så står du over.
told-timed-out =
    ⏱ Tiden gikk ut, så klokken { $move ->
        [check] sjekket
        [bring-in] la bring-in
       *[fold] kastet kortene
    } for deg. To ganger på rad, så står du over.
told-timed-out-twice = ⏱ Tiden gikk ut to ganger.
told-sat-out = Tiden gikk ut to ganger, så du står over. Trykk på **Gi meg kort** eller skriv `/ante` ved bordet for å bli med igjen.
told-refilled = Du gikk tom for sjetonger, så du får nye øvingssjetonger.
told-rebought = Automatisk nytt innkjøp: { $amount } ble hentet fra lommeboken.
told-kicked = En vert har fjernet deg fra bordet. Du beholder sjetongene dine.
told-missed-too-many = Du sto over så lenge at plassen din ble frigitt. Du beholder sjetongene, og kan sette deg igjen med `/join`.
left-the-table = Du sitter ikke lenger ved dette bordet.
went-home = Stacken din på **{ $amount }** er tilbake i lommeboken.
status-absent = Du er borte: du betaler ante og kaster deg. Trykk på «Gi meg kort» for å spille.
status-stakes-rose = Innsatsene har økt: **{ $stakes }**. Trykk på **Gi meg kort** for å spille om dette, eller forlat bordet med stacken din.
status-moving = Du flytter med stacken så snart du ikke er i en hånd.
told-could-not-move = Ingen andre bord hadde plass igjen, så du blir her.

## Buttons

button-more = Mer
button-skip = Neste hånd ›
button-time-bank = +{ $seconds } s
button-queue-fold = Kast deg
ask-all-in-raise = Vil du gå all-in for { $total }? Det er de { $bet } du har satset, og de siste { $amount } du har.

## Lessons at a practice table

button-hand-ranks = Rangering
button-lessons-off = Skjul råd
button-lessons-on = Lær meg på nytt
lessons-off = Rådene er slått av. Du får dem tilbake med `/prefs`.
lessons-on = Plassen din ved et øvingsbord forklarer hvert steg, til du har sett en showdown. En ny øvingsturnering gir ingen råd.
lesson-ante = { $amount ->
    [0] Bare du ser de skjulte kortene dine.
   *[other] Alle betalte **ante** på { $amount }.
}
lesson-bring-in = { $who ->
    [you] Du viser svakest kort, og må åpne: **bring-in** { $amount }.
   *[other] Svakeste åpne kort må åpne: **bring-in** { $amount }.
}
lesson-no-bring-in = Ingen trenger å satse her: beste åpne kort begynner.
lesson-round = Neste kort kommer når alle har matchet innsatsen eller kastet seg.
lesson-street = **{ $street }:** ett åpent kort til. Beste åpne kort begynner.
lesson-big-bets = **{ $street }:** ett åpent kort til. Innsatsene er nå { $amount }.
lesson-last-street = **{ $street }:** siste kort, { $face ->
    [up] åpent
   *[down] skjult
}. Etter denne budrunden er det showdown.
lesson-run-out = Ingen kan satse mer, så resten deles ut med åpne hender.
lesson-folded = Å kaste seg koster ikke mer, men du gir opp denne potten.
lesson-showdown = **Showdown:** { $aim }.
lesson-no-showdown = Alle unntatt én kastet seg, så det blir ingen showdown.
