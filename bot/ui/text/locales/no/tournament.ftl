### Tournaments: the lobby, the pings, and what they add to a table.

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
button-quit = Forlat turneringen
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
lobby-no-threads = ⚠️ Discord lar meg ikke åpne en tråd, og ingen bord deler ut kort før alle har en plass. En administrator kan gi meg tillatelsen «Opprett offentlige tråder», eller en vert kan bruke `/tournament finish`.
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
host-check-permissions = Du får dette fordi du er verten. `/dealer check` i den kanalen viser en administrator hva jeg mangler der.
practice-place = { $name } ble nr. { $place } av { $count }.
standings-out = ute
bounties-won = 🎯 { $amount } i dusører
won-parts =
    { $prize ->
        [0] (🎯 i dusører)
       *[other] (premie { $prize } + 🎯 { $amount } i dusører)
    }
with-bounties = Med 🎯 { $amount } i dusører blir det **{ $total }**.
standings-your-table = Bordet ditt: { $channel }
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
status-absent = Du er borte: du betaler ante og kaster deg. Trykk på «Gi meg kort» for å spille.
news-arrived = { $name } kommer til dette bordet.
news-moved = { $name } flytter til { $channel }.
news-out = { $name } er ute av turneringen.
closed-broken = Dette bordet er stengt, og spillerne har flyttet.
closed-tournament-over = Turneringen er over.
closed-tournament-idle = Turneringen stengte fordi ingen spilte.
closed-lost = Jeg kunne ikke skrive her, så spillerne får et annet bord. Lobbyen har lenken.
you-moved = Plassen din er nå i { $channel }.
you-finish = Du ble nr. { $place }.
you-are-out = Du er ute av turneringen.
you-are-back = Du er med.
you-quit = Du har forlatt { $name }.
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
ping-left-out = { $name } har begynt, men jeg fikk ikke gitt deg en plass. `/join` ved et bord prøver igjen, og sier hvorfor hvis det ikke går.
ping-left-out-short = { $name } har begynt, men en plass koster minst { $least }, og du har mindre i lommeboken. Prøv `/topup`, og så `/join`.
tournament-created = Lobbyen er i denne kanalen. Trykk på **Meld deg på** der for å spille selv.
threads-not-here = Jeg kan bare åpne tråder i en tekstkanal.
threads-not-allowed = For å åpne tråder her trenger jeg: { $permissions }. En administrator kan gi meg det.
one-table-only = Derfor blir det ett bord, med høyst { $seats } spillere, og det trenger kanalen for seg selv.
permission-create-public-threads = Opprett offentlige tråder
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
policy-open-sit-and-gos = Alle kan åpne en sit-and-go.
stats-tournaments = Turneringer
stats-finishes = Spilt { $events } · vunnet { $wins } · med premie { $cashes }
help-group-events = Finn et spill
refused-no-tournament = Det er ingen turnering her. En vert kan åpne en med `/tournament create`.
refused-tournament-over = Den turneringen er over. `/tables` viser hva som er åpent.
refused-already-entered = Du er allerede med. `/tournament standings` viser hvor du står.
refused-not-entered = Du spiller ikke i denne turneringen. `/tournament join` melder deg på så lenge påmeldingen er åpen.
refused-target-not-entered = Spilleren er ikke med i denne turneringen. `/tournament standings` viser hvem som er det.
refused-tournament-full =
    { $stage ->
        [running] Det er fullt: alle de { $seats } plassene ble tatt.
       *[registering] Det er fullt: alle de { $seats } plassene er tatt. Prøv igjen hvis noen melder seg av.
    }
refused-entries-closed = Påmeldingen til denne turneringen er stengt. `/tables` viser hva som er åpent.
refused-no-re-entry =
    { $why ->
        [quit] Du forlot denne turneringen eller ble fjernet fra den, så du kan ikke bli med igjen.
        [used] Du har brukt alle de { $most } nye innkjøpene.
       *[none] Du er ute, og denne turneringen har ikke nytt innkjøp.
    } `/tournament standings` viser resten.
refused-already-started = Turneringen har allerede startet. `/tournament standings` viser stillingen.
refused-not-started = Turneringen har ikke startet. Bruk `/tournament start`, eller `/tournament cancel`.
refused-too-few-entrants = En turnering trenger to spillere. De blir med ved å trykke på **Meld deg på**.
refused-prize-paid = En premie eller dusør er betalt, så den kan ikke avlyses. `/tournament finish` avslutter den, og viser beløpene først.
refused-no-rebuys = I en turnering kan du ikke kjøpe mer. Har den nytt innkjøp, bruker du `/tournament join` når du er ute.
refused-one-buy-in = Dette bordet hører til en turnering, som koster { $amount } for alle. Skriv `/tournament join` for å bli med.
refused-cannot-close = En turnering styrer bordene sine selv. Bruk `/tournament finish` eller `/tournament cancel`.
refused-table-elsewhere = Bordet ditt er { $channel }. Spill derfra: **Mine kort** eller `/cards` viser plassen din.
refused-weekly-needs-a-time = Et ukentlig arrangement trenger en starttid, som `fredag kl 20`.
refused-too-many-events = Denne serveren har { $most } arrangementer, og det er grensen. Avslutt ett først, med `/tournament cancel` eller **Avlys** på en cashkveld.
refused-tournament-here = Denne kanalen har allerede en sit-and-go eller en turnering i gang. Vent til den er over, gi din en starttid, eller bruk en annen kanal.
refused-still-entered =
    { $step ->
        [wait] Du har deltatt i turneringen i { $channel }, som ennå kan skylde deg en premie eller et innkjøp. Spør igjen når den er over.
       *[withdraw] Du er påmeldt turneringen i { $channel }. Bruk `/tournament leave` der, og spør igjen.
    }
refused-host-is-playing = Du er fortsatt med i denne turneringen, så en administrator eller en annen vert må gjøre det.
refused-two-payouts = Velg enten egen premiefordeling eller at vinneren tar alt, ikke begge.
refused-bounty-too-large = En dusør er en del av innkjøpet, så { $bounty } er for mye når innkjøpet er { $amount }.
refused-no-seat-there = Du har ingen plass i det arrangementet nå. `/tables` viser hva som er åpent.
refused-not-signed-up = Du var ikke påmeldt, så ingenting er endret.
refused-thread-reserved = Denne tråden er holdt av til et bord i arrangementet i { $channel }. Bruk en annen kanal eller tråd til ditt eget spill.
refused-stacks-changed = Stackene endret seg nettopp, så ingenting ble gjort. Spør igjen for å se de nye beløpene.
refused-no-refund-now = Spillet har gått videre, så du får ikke lenger innkjøpet tilbake. Du er fortsatt med. `/tournament leave` spør på nytt.
refused-not-weekly = Dette arrangementet gjentas ikke, så det har ingen uke å hoppe over.
lobby-min-bets = minsteinnsats på { $bets }
