### /history, /stats, /results, /fair and /privacy.

## /stats

stats-tournaments = Turneringer
stats-finishes = Spilt { $events } · vunnet { $wins } · med premie { $cashes }
stats-title = Statistikk for { $name }
stats-all-games = Alle spill
stats-entered =
    Blir med på { $street ->
        [2] andre gate
        [3] tredje gate
       *[other] første gate
    } i { $percent }{"\u00A0"}% av hendene
stats-entered-means = Å bli med er å syne eller høyne. Bring-in og sjekk teller ikke, selv om hånden likevel kan gå til showdown.
stats-showdowns = Går til showdown i { $percent }{"\u00A0"}% av hendene
stats-showdowns-won = Vinner { $percent }{"\u00A0"}% av gangene ved showdown
stats-biggest-pot = Største pott vunnet: { $amount }
stats-chart = Nettogevinst for { $name }
stats-chart-alt = { $title }, fra { $first } til { $last }. Høyest { $highest }, lavest { $lowest }, nå { $net }.

## /history

history-title = De siste hendene dine
history-download =
    { $count ->
        [one] Hånden
       *[other] De siste { $count } hendene dine (høyst { $most } per nedlasting)
    } i PHH-format, med `??` for kortene du ikke så.
button-download = Last ned
button-my-hands = Mine hender
history-damaged = Utelatt fordi de er skadet: { $count }.
button-share = Del
shared-by = Delt av { $name }, med kortene som alle så.
history-practice = Dine siste øvingshender

## /privacy

privacy-title = Dataene dine
privacy-stored =
    For hver server du spiller på, lagrer boten Discord-ID-en din, visningsnavnet og språket ditt, om den kan sende deg DM, hvilke etterlysninger du er med i, når den sist pinget deg om spill, valgene, påmeldingene og resultatene dine, sjetongene dine og overføringene av dem, hendene dine med alle kortene (fra øving bare de siste), det du skriver når du tar av, og hva administratorer har endret. Den kan ikke lese chatten.
    Andre medlemmer, også administratorer, får aldri se de skjulte kortene du har kastet eller latt være å vise ved et bord. I dagens giv har alle samme kort, og kan se spillet ditt etterpå. Den som drifter boten, kan lese databasen.
    Dataene for en server slettes { $days } dager etter at boten er fjernet derfra. Sjetongene er gratis og har ingen verdi.
privacy-contact = Meld fra om problemer til den som drifter boten: { $contact }
privacy-download = Dette er lagret om deg på denne serveren. Tidspunkter er i Unix-sekunder. Kortene får du med **Last ned mine hender**.
button-my-data = Last ned mine data
button-my-hands-file = Last ned mine hender
button-forget-me = Glem meg
ask-forget =
    Vil du bli glemt på denne serveren? ID-en og navnet ditt fjernes for godt. Du mister det du har i lommeboken ({ $wallet }), historikken og plassen din i denne sesongen. I gamle hender, resultater og avsluttede sesonger står det «Tidligere spiller».
    Et fingeravtrykk laget med en hemmelig nøkkel blir liggende, bare for at du ikke skal få nytt startbeløp eller ekstra påfyll, og for at en utestengelse eller en strykning fra denne sesongen fortsatt skal gjelde.
forgotten = Du er glemt på denne serveren. Meldinger som allerede er sendt i Discord, blir stående.
button-do-forget = Glem meg for godt

## /fair, cuts, and the proof of a deal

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

## Luck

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

## /results

button-csv = Regneark
button-run-again = Arranger igjen
results-cash-game = Cashspill
results-chips = kjøpte for { $bought } · tok ut { $cashed }
results-on-the-table = { $amount } fortsatt på bordet
results-prize = premie { $amount }
results-uncounted = Disse poengene teller ikke i ligaen.
results-others = Andre kvelder og turneringer
results-later = ‹ Senere
results-earlier = Tidligere ›

## Stepping through a finished hand

button-step-through = Steg for steg
study-practice-hand = Øvingshånd #{ $number }
review-no-decision = 🔎 Du hadde ingen valg å ta i denne hånden.

## Leaks

button-leaks = Svakheter
leaks-title = Svakheter
leaks-working = ⏳ Går gjennom { $count ->
    [one] den ene hånden din
   *[other] de siste { $count } hendene dine
}…
leaks-basis = { $count ->
    [one] Én hånd
   *[other] { $count } nylige hender
}, ved siden av eksperten ved like store bord. Om du vant eller tapte dem, teller ikke.
leaks-too-few = For få hender til å si hvordan du spiller: { $count } så langt, og det trengs { $needed }.
leaks-plays = Spiller tredje gate
leaks-raises = Høyner på tredje gate
leaks-showdowns = Går til showdown
leaks-folds = Kaster seg mot en innsats
leaks-rate = { $what }: { $own } · ekspert { $expert }
leaks-rate-too-few = { $what }: for få til å si noe
leaks-marks = ▲ og ▼ viser et avvik som er for stort til å være tilfeldig.
leaks-without-expert = Utelatt fordi spillet ikke har noen ekspert: { $count }.
leaks-absent = Utelatt fordi dealeren måtte spille for deg: { $count }.
leaks-doubts = De mest tvilsomme valgene
leaks-doubt = { $street }: { $action } · ekspert: { $advice }
leaks-no-doubts = Eksperten ville spilt disse hendene omtrent likt.
