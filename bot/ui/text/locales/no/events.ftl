### Tournaments and cash nights.

## A tournament's lobby

tournament = Turnering
sit-and-go = Sit-and-go
practice-tournament = Øvingsturnering
table-number = Bord { $number }
listing-how = Studpoker. Meld deg på med knappen i kanalen.
button-register = Meld deg på
button-re-enter = Kjøp deg inn igjen
button-withdraw = Meld deg av
button-start = Start
button-standings = Stilling
button-play-again = Spill igjen
button-my-seat = Plassen min
lobby-buy-in = innkjøp { $amount }
lobby-length =
    omtrent { $minutes } { $minutes ->
        [one] minutt
       *[other] minutter
    }
lobby-starts = Starter { $at }, { $when }
lobby-weekly = hver uke
lobby-when-full = Starter når alle de { $seats } plassene er tatt, eller når en vert trykker på **Start**. Ellers avlyses den { $when }.
lobby-entrants = Påmeldt: { $count } av { $seats }
lobby-players =
    { $count } { $count ->
        [one] spiller
       *[other] spillere
    }
lobby-left = { $left } av { $count } igjen · snittstack { $average }
lobby-opening = Åpner bord …
lobby-no-room = ⚠️ Venter på et bord. Det åpner når det andre bordet i denne kanalen stenger.
lobby-no-threads = ⚠️ Discord lar meg ikke åpne en tråd, og ingen bord deler ut kort før alle har en plass. En administrator kan gi meg tillatelsen «Opprett offentlige tråder», eller bruke `/tournament finish`. Det siste kan også en vert som ikke er påmeldt.
lobby-cannot-post = ⚠️ Jeg får ikke skrive i denne kanalen. `/dealer check` viser en administrator hva jeg mangler.
lobby-paused = ⏸ satt på pause av en vert
lobby-pool = Premiepott { $amount }
lobby-bounties = Dusører { $amount }
lobby-pool-so-far = Premiepott så langt { $amount }
lobby-prize = #{ $place }: { $amount }
lobby-paid = { $places } plasser får premie
lobby-bounty = 🎯 { $amount } av hvert innkjøp er en dusør, som straks går til den som slår spilleren ut.
lobby-prizes-when-full = Når den er full: { $prizes }
lobby-more-places = Med flere deltakere får flere plasser premie.
lobby-payouts = Andeler av potten: { $shares }
lobby-winner-takes-all = Vinneren tar hele premiepotten.
lobby-levels = Alle får { $stack } sjetonger. Nivåer på { $length } min: { $bets } og videre.
lobby-levels-depend =
    { $what ->
        [length] Den anslåtte lengden gjelder { $count } spillere.
        [first] Det gjelder { $count } spillere. Antallet ved start avgjør første nivå.
       *[all] Det gjelder { $count } spillere. Antallet ved start avgjør nivåene.
    }
lobby-next-levels = Neste nivåer, på { $length } min: { $bets }.
lobby-late-entry =
    { $when ->
        [early] Starter en vert den med ledige plasser, kan de fylles til nivå { $level } er over.
       *[free] Sen påmelding varer ut nivå { $level }, så lenge det er ledige plasser.
    }
lobby-re-entry = Den som mister sjetongene sine, kan kjøpe seg inn igjen ut nivå { $level }, opptil { $most } ganger.
lobby-breaks = Det er fem minutters pause hver time.
concluded-won = Spilt til siste sjetong.
concluded-by-chips = Avsluttet før tiden. Plassene gikk etter sjetonger, og resten av premiene etter Independent Chip Model.
concluded-agreed = Avsluttet med en avtale. Plassene gikk etter sjetonger, og resten av premiene etter Independent Chip Model.
concluded-cancelled = Avlyst.
concluded-too-few = Avlyst fordi for få meldte seg på.
concluded-too-late = Avlyst, siden den ikke kom i gang innen en time etter start.
concluded-skipped = Utgår denne uken.
concluded-unplayed = Den sluttet før noen hånd var ferdig, så den har ingen plasseringer.
concluded-idle = Den stengte fordi ingen spilte, så den har ingen plasseringer.
concluded-no-table = Avlyst, siden jeg ikke hadde noe sted å åpne bordene.
last-rival-left = Den sluttet da den siste motstanderen forlot den.
refund-done = Alle innkjøp er betalt tilbake.
taken-from-prizes = Tilbakestillingen av lommebøkene tar tilbake { $share } av hver premie og dusør som utbetales etter den, fordi innkjøpene var større enn startbeløpet.
taken-from-refunds = Tilbakestillingen av lommebøkene tar tilbake { $amount } av det som betales tilbake.
host-check-permissions = Du får dette fordi du er verten. `/dealer check` i den kanalen viser en administrator hva jeg mangler der.
practice-place = { $name } ble nr. { $place } av { $count }.
standings-out = ute
bounties-won = 🎯 { $amount } i dusører
won-parts =
    { $prize ->
        [0] (🎯 i dusører)
       *[other] (premie { $prize } + 🎯 { $amount } i dusører)
    }
standings-your-table = Bordet ditt: { $channel }
lobby-min-bets = minsteinnsats på { $bets }

## What a tournament adds to a table

with-bounties = Med 🎯 { $amount } i dusører blir det **{ $total }**.
level = Nivå { $level }
level-rises = øker { $when }
level-rises-next-hand = øker neste hånd
level-stopped = klokken står
level-new = ⬆️ Nivå { $level }: { $stakes }
rank = du er nr. { $rank } av { $count }
players-left = { $count } igjen
hand-for-hand = hånd for hånd
stoppage-players = Venter på en spiller fra et annet bord.
stoppage-break = ☕ Pausen begynner når alle bord har spilt ferdig hånden.
stoppage-break-until = ☕ Pause. Spillet fortsetter { $when }.
stoppage-hand-for-hand = Én plass fra premiene: venter på hendene ved de andre bordene.
stoppage-final-table = Finalebordet settes når hånden ved det andre bordet er ferdig.
stoppage-all-absent = ⏸ Alle er borte. Trykk på **Gi meg kort** for å fortsette, ellers avsluttes turneringen { $when }.
stoppage-proposal = 🤝 En avtale er foreslått. Avstemningen åpner straks.
stoppage-proposal-until = 🤝 En avtale er foreslått. Hvis ikke alle sier ja, fortsetter spillet { $when }.
stoppage-re-entry = Én spiller er igjen, og vinner { $when } hvis ingen kjøper seg inn igjen med `/tournament join`.
stoppage-cut-off = ⏸ Noen spillere mangler et bord. Ingen bord deler ut kort før de har fått et.
you-moved = Plassen din er nå i { $channel }.
you-finish = Du ble nr. { $place }.
you-are-out = Du er ute av turneringen.
you-are-back = Du er med.
you-quit = Du har forlatt { $name }.

## A tournament's pings

ping-reminder = ⏰ { $name } starter { $when }.
ping-new-time = 🕒 { $name } har fått nytt tidspunkt.
ping-invitation = 📣 Påmeldingen til { $name } er åpen, med knappen i lobbyen.
ping-start = { $name } har begynt. Ved bordet ditt viser **Plassen min** eller **Mine kort** kortene og knappene dine:
ping-seated = Bordet ditt i { $name } er klart:
ping-moved = Du har fått nytt bord, og ekstra tid på din første tur der:
ping-out = { $mention } ble nr. { $place } av { $count }. Takk for spillet!
ping-out-paid = { $mention } ble nr. { $place } av { $count }, og vinner **{ $prize }**.
ping-out-for-now = { $mention } er ute. Plasser og premier er ikke endelige ennå.
ping-out-may-return = { $mention } er ute, men kan kjøpe seg inn igjen med `/tournament join` ut nivå { $level }.
ping-bounty =
    { $count ->
        [0] Dusøren på { $amount } går til premiepotten.
        [one] 🎯 { $names } får dusøren på { $amount }.
       *[other] 🎯 { $names } deler dusøren på { $amount }.
    }
ping-out-last-call = { $mention } er ute, men kan kjøpe seg inn igjen med `/tournament join`. Ellers slutter turneringen { $when }.
ping-winner =
    { $prize ->
        [0] 🏆 { $mention } vinner { $name }!
       *[other] 🏆 { $mention } vinner { $name }, og en premie på **{ $prize }**!
    }
ping-winners =
    { $prize ->
        [0] 🏆 { $count } spillere deler førsteplassen i { $name }:
       *[other] 🏆 { $count } spillere deler førsteplassen i { $name }, og **{ $prize }**:
    }

## Answers to a tournament's commands

tournament-created = Lobbyen er i denne kanalen. Trykk på **Meld deg på** der for å spille selv.
threads-not-here = Jeg kan bare åpne tråder i en tekstkanal.
threads-not-allowed = For å åpne tråder her trenger jeg: { $permissions }. En administrator kan gi meg det.
one-table-only = Derfor blir det ett bord, med høyst { $seats } spillere, og det trenger kanalen for seg selv.
registered = Du er med i { $name }, for { $amount }.
registered-next = Du får et varsel med lenke til bordet. Frem til start gir **Meld deg av** alt tilbake.
registered-late = Du får et varsel så snart det er et bord til deg.
withdrawn =
    { $amount ->
        [0] Du er meldt av { $name }.
       *[other] Du er meldt av { $name }, og { $amount } er tilbake i lommeboken.
    }
ends-the-series = Den kommer ikke tilbake neste uke.
done-pause-tournament = { $name } står på pause, med bord og nivåklokke, til `/host resume` eller i en time.
done-resume-tournament = { $name } fortsetter.
ping-resumed = ▶️ Pausen er over. Din første tur har opptil { $minutes } minutter ekstra, så du rekker å komme tilbake.

## Which event is meant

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
real-or-practice = Denne kanalen har et øvingsbord. Et cashbord vil stenge det.
button-join-practice = Bli med og øv
ping-practice-closed = { $mention } Et bord med ekte sjetonger trenger denne kanalen, så øvingen din er stengt her. **Øv** fortsetter i en tråd, hvis jeg får åpne en. **Spill** er om ekte sjetonger.

## What a step would do to a tournament, and what it did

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
button-do-start = Start nå
button-do-cancel = Avlys og betal tilbake
button-do-finish = Avslutt og betal ut
button-do-quit = Forlat for godt

## Cash nights

button-do-call-off = Avlys kvelden
cash-night = Cashkveld
button-sign-up = Bli med
button-call-off = Avlys
night-signed-up = Påmeldt: { $count }
night-how = Ved start får du et varsel, og **Spill** gir deg en plass med vanlig innkjøp. Ingenting står på spill før det, og du kan gjerne komme sent.
night-open = I gang i { LIST($channels) }. Trykk på **Spill** eller skriv `/join`.
night-on = Kvelden er åpen. Trykk på **Spill** for å sette deg.
night-joined = Du er med på { $name }.
night-closes = Hvis ingen hånd deles ut, stenger kvelden { $when }.
night-no-room = ⚠️ Et annet spill har denne kanalen, og jeg kan ikke åpne tråder her. Det blir plass når det spillet er over.
night-overlaps = { $name } går også i denne kanalen, fra { $when }. Hver kveld har sine egne bord og resultater. Har den første fortsatt bordet i kanalen, { $threads ->
    [yes] spilles den andre i tråder
   *[no] blir det ikke plass til den andre
}.
night-created = Cashkvelden er kunngjort i denne kanalen. **Administrer** der gir den eget spill og egne innsatser.
signed-up =
    { $reminder ->
        [no] Du er påmeldt { $name }. Du får et varsel ved start.
       *[yes] Du er påmeldt { $name }. Du får en påminnelse, og et varsel ved start.
    }
signed-up-short = ⚠️ En plass koster minst { $least }, og du har { $wallet } i lommeboken. Uten mer innen start får du ingen. Prøv `/topup`.
signed-off = Du er meldt av { $name }.
ask-call-off = Avlyse { $name }? Påmeldt: { $count }. Ingen sjetonger flyttes.
signed-up-buy-in = Plassen din trekker opptil { $usual } fra lommeboken.
ping-night-dearer = { $name } har blitt dyrere: **{ $stakes }**, med innkjøp på { $usual }. En plass koster minst { $least }.
ping-night-start = { $name } er i gang. **Spill** gir deg plass og kort.
ping-night-company = Noen har kommet til { $name } etter at du gikk. Trykk på **Spill** hvis du fortsatt vil spille.
ping-night-closing = ⏳ { $name } stenger { $when } hvis ingen hånd deles ut.
ping-night-over = { $name } er over. `/tables` viser hva som er åpent.
night-sign-up-again = Det er mer enn du meldte deg på til, så du får bare plass hvis du trykker på **Bli med** på nytt.
night-buy-in-stays = Innkjøpet ditt er det samme som da du meldte deg på, med mindre du trykker på **Bli med** på nytt.
button-night-stakes = Innsatser
button-close-night = Avslutt kvelden
button-move = Flytt med stacken
button-stay = Bli her
night-chosen = Bordene åpner med dette.
night-changed = Alle bordene endres fra neste hånd.
night-under-way = i gang
night-unplayed = Kvelden er over, og ingen hånd ble spilt.
ask-close-night = Avslutte { $name }? Hvert bord stenger når hånden er ferdig, og stackene går tilbake til lommebøkene: { LIST($channels) }
ask-end-night = Avslutte { $name }? Ingen bord er åpne, og ingen sjetonger flyttes.
done-close-night = Hvert bord stenger når hånden er ferdig. Kvelden slutter med det siste.
done-end-night = Kvelden er over.
move-offered = Kveldens andre bord har plass til alle her.
ping-arrived = { $mention } Plassen og stacken din er nå i { $channel }. Trykk på **Mine kort** på bordet der.

## /tables, and second tables

button-second-table = Åpne et bord til
second-table-open = Ventelisten har flyttet til { $channel }, med sjetongene sine.
tables-title = Bord og arrangementer
tables-none = Ingenting er åpent eller planlagt. Skriv `/join` for å åpne et bord her.
tables-free =
    { $count } { $count ->
        [one] ledig plass
       *[other] ledige plasser
    }
tables-full = fullt, { $count } venter
tables-when-full = starter når den er full
tables-paused = ⏸ på pause

## A host's changes to an event

button-manage = Administrer
button-results = Resultater
button-edit-event = Navn og tid
button-edit-name = Gi nytt navn
button-skip-week = Hopp over denne uken
role-to-tell = En rolle som skal varsles
role-told = { $role } pinges nå, og ved en eventuell påminnelse.
role-none = Ingen rolle varsles om det.
box-event-example = Fredagsstud
box-starts = Når det starter
box-starts-or-full = Når den starter; tomt for når den er full
box-weekly-time = Neste start; senere uker følger etter
box-starts-example = fredag 19:30
box-small-bet = Liten innsats
box-ante = Ante
box-buy-in = Vanlig innkjøp
box-follows = La stå tomt for å følge den lille innsatsen
event-edited = { $name } er endret.
ask-skip = Hoppe over { $name } denne uken? Neste er { $next }.
skip-refunds = Alle innkjøp går tilbake til lommebøkene.
done-skip = { $name } utgår denne uken. Neste er { $next }.

## A weekly series

ping-series-asks = 📣 { $name } nærmer seg. Blir du med igjen?
button-register-for = Meld deg på for { $amount }
button-weekly-pings-off = Ikke spør meg mer
button-weekly-pings-on = Spør meg om ukentlige spill
weekly-pings-off = Ingen ukentlige arrangementer på denne serveren spør deg igjen. Du kan angre i `/prefs`.
weekly-pings-on = Et ukentlig arrangement spør deg én gang, dagen før, hvis du var med en av de siste { $games } gangene.
series-paused = ⏸ Det har ikke blitt noe spill { $weeks } ganger på rad, så serien er satt på pause. En vert kan starte den igjen.
series-ended-in-thread = { $name } som er kunngjort i { $channel }, er den siste i serien. Nå deler jeg bare ut om ekte sjetonger i en privat tråd hvis en administrator eller jeg har opprettet den. En vert kan starte en ny serie i en kanal.
button-resume-series = Start serien igjen

## Splitting the prizes at a final table

button-propose = Foreslå en avtale
button-do-propose = Foreslå den
button-agree = Godta
button-agree-to = Godta, for { $amount }
button-play-on = Nei, spill videre
ask-propose = 🤝 Foreslå å avslutte og dele premiene etter sjetonger? Slik stackene sto etter siste hånd, ville spillerne fått:
deal-how = Alle må si ja innen { $seconds } sekunder, mellom to hender. Forslaget er ditt ja, hvis ikke stackene endres først.
deal-keeps-bounty = Alle beholder også sin egen dusør på { $amount }.
deal-proposed = Avstemningen er åpen, på hver plass.
deal-after-the-hand = Avstemningen åpner når denne hånden er ferdig, med stackene slik de er da.
deal-after-the-pause = Avstemningen åpner etter pausen, når ingen hånd pågår.
deal-made = Alle godtok. Premien din på { $amount } er i lommeboken.
ping-vote = { $mention } En avtale er foreslått, og trenger svaret ditt.
