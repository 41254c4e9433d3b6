### A player's seat, and /prefs. A seat must fit a phone's screen, so keep these short.

button-more = Mer
button-back = ‹ Tilbake
button-skip = Neste hånd ›
button-time-bank = +{ $seconds } s
button-queue-fold = Kast deg
button-ahead-half-pot = ½ pott
button-ahead-pot = Pott
ask-all-in-raise = Vil du gå all-in for { $total }? Det er de { $bet } du har satset, og de siste { $amount } du har.
own-result = Du hadde { $hand }.
own-result-folded = Du kastet { $hand }.
own-low-draw = { $ranks } mot lav
own-no-low = Ingen har lav, så høy tar alt.
last-result = Forrige hånd: { $winners }
last-winner = { $name } vant { $amount }
last-winner-with = { $name } vant { $amount } med { $hand }
queued-fold = Når det blir din tur, kaster du deg. Ingen ser det ennå. Trykk igjen for å angre.
queue-lapsed = Prisen endret seg, så du har ikke synt.
status-leaving = Du forlater bordet når hånden er ferdig.
status-waiting = Du er nummer { $position } på ventelisten.
status-broke = Du er tom for sjetonger. Trykk på «Kjøp mer» for å spille videre.
status-last-hand = Du spiller ferdig denne hånden, og står så over. Angre med `/ante`.
status-sitting-out = Trykk på **Gi meg kort** eller skriv `/ante` for å spille.
status-next-hand = Du er med fra neste hånd.
status-alone = Venter på en spiller til.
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
left-after-fold = Du har kastet deg, og det du satset, blir i potten.
left-all-in = Du er all-in, så hånden din spilles ferdig.
left-on-bring-in = Bring-in er tvungen, så du har lagt { $amount }. Du kaster deg neste gang det er din tur.
you-show = Du viser kortene dine.
you-use-time-bank = Du har fått { $seconds } sekunder til.
prompt-press-deal = { $names }: trykk på **Gi meg kort** for å spille.
prompt-press-rebuy = { $names }: trykk på **Kjøp mer** for å spille videre.
prefs-cards = Kort på DM: { $choice }
prefs-ping = Varsel når det er min tur: { $choice }
prefs-rebuy-on = Automatisk nytt innkjøp: **på**. Når stacken er tom, hentes vanlig innkjøp fra lommeboken.
prefs-rebuy-off = Automatisk nytt innkjøp: **av**
prefs-how = Dette gjelder på denne serveren. Du endrer det med valgene til `/prefs`.
