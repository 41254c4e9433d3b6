### /dealer and /host

saved-for-server = Lagret som standard for serveren. Gjelder fra neste hånd.
saved-for-channel = Lagret for { $channel }. Gjelder fra neste hånd.
saved-but-not-here = Denne kanalen har egne innstillinger, og de går foran. `/dealer show` viser dem.
show-title = Innstillinger
show-server-settings = { $channel } har ingen egne innstillinger.
show-own-settings = { $channel } har noen egne innstillinger, som går foran serverens.
button-reset = Bruk serverens innstillinger
ask-reset = Vil du fjerne innstillingene for { $channel }? Fra neste hånd spilles da dette:
done-reset = { $channel } har ikke lenger egne innstillinger. Fra neste hånd spilles dette:

policy-economy = Startbeløp { $grant } · daglig påfyll til { $floor }
policy-channels = Bord kan åpnes i { LIST($channels) } og i trådene der.
policy-anywhere = Bord kan åpnes i alle kanaler.
policy-hosts = Verter: administratorer og { $role }.
policy-no-hosts = Verter: bare administratorer.
ask-no-hosts = Fjerne vertsrollen, slik at bare administratorer kan bruke `/host` og styre turneringer?

ask-take = Vil du ta { $amount } fra hver lommebok nedenfor? Sjetonger i spill blir ikke rørt.
ask-set = Vil du sette hver lommebok nedenfor til { $amount }? Sjetonger i spill blir ikke rørt.
done-chips = { $name } har nå **{ $wallet }** i lommeboken.
ask-ban = Vil du utestenge { $name } fra bordene på denne serveren? Spilleren beholder lommeboken, og står ikke i tabellen så lenge utestengingen varer. Avsluttede sesonger endres ikke.
done-ban = { $name } er utestengt. Du kan angre med `/dealer unban`.
done-unban = { $name } kan spille igjen.
log-title = Hvem som har endret hva
log-empty = Ingenting er endret ennå.

check-fine = Ingenting hindrer spill i denne kanalen.
check-locked = Denne tråden er låst, så boten får kanskje ikke skrevet i den.
check-paused = Bordet her er satt på pause. Fortsett med `/host resume`.
check-no-pictures = Boten mangler tillatelsen «Legg ved filer» her, så bordet vises som tekst.
check-small-grant = Startbeløpet på { $grant } er lavere enn minste innkjøp på { $least }, så nye spillere får ikke satt seg.
check-small-top-up = Påfyllet til { $floor } er lavere enn minste innkjøp på { $least }, så blakke spillere får ikke satt seg.
check-closed-dms = Disse spillerne tar ikke imot DM, så de ser kortene bare på plassen sin eller med `/cards`: { $names }

done-pause = Bordet er satt på pause, og klokken står. Etter en times pause spilles hånden ferdig, og bordet stenger.
done-resume = Spillet fortsetter, med full tid på klokken.
ask-kick = Vil du fjerne { $name } fra bordet?
done-kick = { $name } fjernes så snart denne hånden er over.
ask-close = Vil du stenge bordet etter denne hånden?
done-close = Bordet stenger så snart denne hånden er over.
ask-void = Vil du annullere hånd #{ $number }? Ingen vinner, og det blir kunngjort og loggført. Disse innsatsene betales tilbake:
done-void = Hånd #{ $number } er annullert.
show-own-game = Bordet her spiller { $game }, som er valgt ved bordet. Det gjelder til bordet stenger, eller til noen bruker `/dealer game`.
show-running-hand = Hånden som spilles nå, fortsetter slik den ble delt ut: { $now }
trial-running = Prøver nå hvert trinn på ordentlig …
trial-title = Prøvd på ordentlig
trial-time = { $step }: { $ms } ms
trial-message = En administrator tester boten. Dette forsvinner straks.
trial-thread-name = Dealertest
trial-post = Legge ut et panel med bilde
trial-edit-by-bot = Redigere det som bot
trial-post-by-token = Legge ut ett med denne kommandoens token
trial-edit-by-token = Redigere det med tokenet
trial-private = Sende en privat melding
trial-private-edit = Redigere den og beholde bildet
trial-dm = Sende deg en DM
trial-thread = Åpne en tråd
trial-delete = Slette
trial-archive = Arkivere den
trial-no-thread = Ingen tråd ble prøvd: det krever en tekstkanal og «Opprett offentlige tråder».
replaces-own-choices = Det siste valget gjelder, så dette erstatter det som var valgt ved bordet i { LIST($channels) }.
tournament-keeps-settings = En turnering som pågår, beholder innstillingene den startet med.
policy-economy-no-top-up = Startbeløp { $grant } · ingen påfyll
wallet-would-be = { $name }: { $before } → **{ $wallet }**
ban-leaves-table = spilleren mister plassen sin.
ban-sign-up = påmeldingen strykes.
ban-refund = innkjøpet på { $amount } betales tilbake.
ban-quits = spilleren får den laveste ledige plassen, og innkjøpet på { $amount } blir i premiepotten.
leaves-after-hand =
    { $state ->
        [folded] Spilleren har kastet seg, og går når denne hånden er over.
        [all-in] Spilleren er all-in for { $bet }, og går med en eventuell gevinst når denne hånden er over.
       *[live] Spilleren kaster seg på sin tur, og innsatsen på { $bet } blir i potten.
    }
stack-goes-home = Stacken på { $amount } går til lommeboken.
done-kick-now = { $name } er fjernet.
ask-close-now = Vil du stenge bordet nå?
stacks-go-home = Alle stacker går tilbake til lommebøkene.
done-close-now = Bordet er stengt.
hand-waits-for-resume = Bordet står på pause, så hånden kan ikke bli ferdig ennå. `/host resume` spiller den ut, og `/host void` betaler innsatsene tilbake.
