### /fair, cuts, and the proof of a deal in /history

command-fair = Sjekk at kortene deles ærlig, ta av kortstokken og se flaksen min
button-cut = Ta av

fair-title = Ærlig kortgiving
fair-how =
    1. Hver kortstokk stokkes og **forsegles** før hånden. Ta et skjermbilde av seglet: etter det kan ingen kort du ser, byttes uten at det brytes.
    2. Trykk på **Ta av** og skriv noe uforutsigbart. Det stokker om alle kortene, så den som tar av sist, kan sjekke at ingen valgte rekkefølgen.
    3. Etter hånden sjekker `/history` kortene du så, mot seglet. Kastede kort forblir skjult for de andre spillerne.
    -# Den som drifter boten, kan likevel lese kortstokken, og å ta av låser ikke hvem som får kort.
fair-no-table = Det er ikke noe bord i denne kanalen, og ingen kortstokk å ta av. Åpne et med `/join` eller `/practice`.
fair-next-seal = Seglet for neste hånd
fair-uncut = Ingen har tatt av ennå. Du kan ta av til kortene deles ut.
fair-cut-by = ✂️ { $names } tok av
fair-cut-hashes = Før du tar av, ta vare på disse hashene av de andres tekster sammen med seglet: { $hashes }
fair-deck = Kortstokk { $fingerprint }
fair-next-deck = Neste kortstokk { $fingerprint }
fair-undealt-deck = Kortstokk { $fingerprint } ble forseglet, men aldri delt ut
fair-cutter-left = en som har gått
fair-another-player = En annen spiller
fair-your-cut = Du tok av med: { $text }
fair-not-last = Noen har tatt av etter deg. Ta av igjen for å bli sist.
fair-on-the-panel = Panelet skal vise denne kortstokken som { $fingerprint } for alle. Det endres hver gang noen tar av.
fair-you-cut = Du tok av kortstokken til neste hånd.
fair-running = Hånd #{ $number }, som spilles nå
fair-last-hand = Siste øvingshånd, #{ $number }
fair-form-title = Ta av kortstokken
fair-form-label = Skriv hva som helst (opptil { $most } tegn)
fair-form-example = Noe ingen kan gjette. Andre kan lese det etter hånden.

fair-seal = Segl { $seal }
fair-checks-out = ✅ Kortene du så, passer til seglet, ifølge botens egen sjekk.
fair-fails = ⚠️ Kortgivingen stemmer ikke: de lagrede kortene passer ikke til seglet. `/privacy` viser hvor du kan melde fra.
fair-no-proof = Denne hånden har ikke noe bevis for kortgivingen.
fair-nobody-cut = Ingen tok av før denne hånden, så ingenting viser at stokkingen var tilfeldig.
fair-last-cut = { $name } tok av sist. Bare den som skrev den teksten, kan vite at ingen valgte rekkefølgen.
fair-last-cut-erased = ⚠️ { $name } tok av sist, men teksten mangler. Slik ser det ut når en spiller er glemt, men også hvis noen har tatt av i smug for å velge kortene.
fair-cuts = Hvem som tok av
fair-cut-with = ✂️ { $name }: { $text }
fair-cut-erased = ✂️ { $name } (ingen tekst)
fair-voided-hands = Annullert, med alle innsatser betalt tilbake: { $numbers }
fair-download = Øvingshånd #{ $number } med bevis. `stud-dealer verify` sjekker det på din egen datamaskin.
fair-how-to-verify = `stud-dealer verify` sjekker beviset for kortgivingen på din egen datamaskin.

luck-title = Flaksen din
luck-no-hands = Du har ikke fullført noen hånd på denne serveren ennå. Øving teller ikke.
luck-busy = Det kan ikke regnes ut akkurat nå. Prøv `/fair` igjen om et minutt.
luck-starts =
    Gode starthender: **{ $got }** på { $count ->
        [one] { $count } hånd
       *[other] de siste { $count } hendene dine
    }. Forventet: { $expected }.
luck-all-ins =
    All-in vunnet: **{ $got }** av { $count }. Forventet: { $expected }.
luck-no-all-ins = Ingen all-in med kort igjen å dele ennå.
luck-ordinary = Det er helt vanlig.
luck-notable =
    Litt { $side ->
        [lucky] heldig: omtrent 1 av { $players } spillere gjør det så bra eller bedre.
       *[unlucky] uheldig: omtrent 1 av { $players } spillere gjør det så dårlig eller verre.
    }
luck-unusual =
    Uvanlig { $side ->
        [lucky] heldig: omtrent 1 av { $players } spillere gjør det så bra eller bedre.
       *[unlucky] uheldig: omtrent 1 av { $players } spillere gjør det så dårlig eller verre.
    }
luck-extreme =
    Ekstremt { $side ->
        [lucky] heldig: færre enn 1 av { $players } spillere gjør det så bra.
       *[unlucky] uheldig: færre enn 1 av { $players } spillere gjør det så dårlig.
    }
luck-basis = En god start er et par eller bedre der høy hånd vinner, tre ulike kort fra ess til 8 der lav hånd vinner, og én av delene der begge vinner. Et kort som alltid er joker, gir et par. En delt pott teller som en del av en seier.

refused-cut-too-late = Den kortstokken er ikke lenger den neste, så teksten din ble ikke brukt. Her er neste segl: trykk på Ta av igjen.
refused-cuts-changed = Noen har tatt av siden du så seglet, så teksten din ble ikke brukt. Ta vare på de nye hashene nedenfor, og trykk på Ta av igjen.
refused-cut-length = Teksten må ha fra 1 til { $most } synlige tegn. Trykk på **Ta av** og prøv igjen.
refused-too-many-cuts = Denne kortstokken er tatt av { $most } ganger, som er grensen. Skriv `/fair` etter utdelingen for å ta av den neste.
refused-waiting-to-cut = Bare de som sitter ved bordet, kan ta av, og du står på ventelisten. Skriv `/fair` når du har fått plass.
refused-no-practice-hand = Ingen øvingshånd er ferdig ved dette bordet. Skriv `/fair` igjen når en er det.
