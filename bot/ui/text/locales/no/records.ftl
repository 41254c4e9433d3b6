### /history, /stats, /leaderboard and /privacy

history-title = De siste hendene dine
history-download =
    { $count ->
        [one] Hånden
       *[other] De siste { $count } hendene dine (høyst { $most } per nedlasting)
    } i PHH-format, med `??` for kortene du ikke så.
button-download = Last ned
button-my-hands = Mine hender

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

leaderboard-tonight = I kveld (siden { $since })
leaderboard-season = Sesong { $season }
leaderboard-all-time = Gjennom tidene
leaderboard-empty = Ingen hender teller i denne perioden.
leaderboard-basis = Etter nettogevinst ved bordene. Tildelte sjetonger, påfyll og øving teller ikke.

privacy-title = Dataene dine
privacy-stored =
    For hver server du spiller på, lagrer boten Discord-ID-en din, visningsnavnet og språket ditt, om den kan sende deg DM, når en etterlysning sist pinget deg, valgene, påmeldingene og resultatene dine, sjetongene dine og overføringene av dem, hendene dine med alle kortene (fra øving bare de siste), det du skriver når du tar av, og hva administratorer har endret. Den kan ikke lese chatten.
    Andre medlemmer, også administratorer, får aldri se de skjulte kortene du har kastet eller latt være å vise. Den som drifter boten, kan lese databasen.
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
history-damaged = Utelatt fordi de er skadet: { $count }.
