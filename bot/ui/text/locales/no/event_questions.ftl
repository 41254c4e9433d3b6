### Which event is meant, what a step would do to it, and what it did.

which-join =
    { $count ->
        [one] Denne er åpen:
       *[other] Hvilken vil du bli med i?
    }
button-which-join = Bli med i { $name }
which-leave = Hvilken vil du forlate?
button-which-leave = Forlat { $name }
which-standings = Hvilken vil du se?
button-which-standings = Vis { $name }
which-start = Hvilken skal starte nå?
button-which-start = Start { $name }
which-cancel = Hvilken skal avlyses?
button-which-cancel = Avlys { $name }
which-finish = Hvilken skal avsluttes nå?
button-which-finish = Avslutt { $name }
which-pause = Hva skal settes på pause?
button-which-pause = Sett { $name } på pause
which-resume = Hva skal fortsette?
button-which-resume = Fortsett { $name }
which-kick = Hva skal spilleren fjernes fra?
button-which-kick = Fjern fra { $name }
the-table-here = bordet her
event-or-cash = Mener du et arrangement i denne kanalen, eller et cashbord?
you-are-entered = Den er du allerede påmeldt.
button-sit-at-table = Sett deg ved bordet her
button-open-cash-table = Åpne et cashbord
changed-meanwhile = ⚠️ Dette har endret seg siden du ble spurt, så ingenting er gjort ennå.
ask-start = Starte { $name } nå, med { $count } spillere?
start-is-early = Den er planlagt til { $when }, og de påmeldte venter den da.
done-start = { $name } har startet, med { $count } spillere.
ask-cancel = Avlyse { $name }?
done-cancel = { $name } er avlyst.
refund-entries =
    { $count ->
        [0] Ingen har betalt for å være med.
        [one] Ett innkjøp på { $amount } går tilbake til lommeboken.
       *[other] { $count } innkjøp på { $amount } går tilbake til lommebøkene.
    }
refund-added =
    { $amount ->
        [one] Den ekstra sjetongen går ikke til noen.
       *[other] De { $amount } ekstra sjetongene går ikke til noen.
    }
series-goes-on = Den neste starter { $when }.
ask-finish = Avslutte { $name } nå?
finish-refunds = Ingen hånd er ferdig, så den gir ingen plasser, premier eller poeng.
finish-pays = Hender som pågår, annulleres. Plassene går etter sjetonger, og resten av premiene etter Independent Chip Model:
finish-after-all-in = ⚠️ En all-in deles ferdig og teller først, så beløpene er ikke klare ennå. Spør igjen etter den hånden for å se dem.
done-finish = { $name } er over, og dette er betalt:
share-of-prizes =
    { $stack } { $stack ->
        [one] sjetong
       *[other] sjetonger
    } → **{ $amount }**
shares-of-the-rest = De andre { $count }: fra { $most } ned til { $least } hver
keep-own-bounty = De som er igjen, beholder også sin egen dusør på { $amount }.
ask-quit = Forlate { $name } for godt?
quit-or-sit-out = Bruk `/sitout` for å gå fra og komme tilbake.
ask-remove = Fjerne { $name } fra { $event }?
done-remove = { $name } er fjernet fra { $event }.
leaving-refunds = Innkjøpet på { $amount } går tilbake til lommeboken.
leaving-ends-it = Da slutter den uten at noen hånd er ferdig, så alle innkjøp betales tilbake.
leaving-in-a-hand = Hånden som pågår, teller først, og kortene kastes hvis det kommer en tur til.
leaving-lowest-place = Det gir den laveste ledige plassen. Sjetongene går ut av spill, og innkjøpet betales ikke tilbake.
leaving-place =
    { $prize ->
        [0] Det gir plass { $place } av { $count }, uten premie. Sjetongene går ut av spill.
       *[other] Det gir plass { $place } av { $count }, med en premie på { $prize }. Sjetongene går ut av spill.
    }
leaving-place-or-better =
    { $prize ->
        [0] Hvis ikke den hånden bedrer det, gir det plass { $place } av { $count }, uten premie og uten innkjøpet tilbake.
       *[other] Hvis ikke den hånden bedrer det, gir det plass { $place } av { $count }, med en premie på { $prize }.
    }
