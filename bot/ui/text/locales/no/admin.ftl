### /dealer and /host

saved-for-server = Lagret som standard for serveren. Gjelder fra neste hånd.
saved-for-channel = Lagret for { $channel }. Gjelder fra neste hånd.
saved-but-not-here = Denne kanalen har egne innstillinger, og de går foran. `/dealer show` viser dem.
show-title = Innstillinger
show-server-settings = { $channel } har ingen egne innstillinger.
show-own-settings = { $channel } har noen egne innstillinger, som går foran serverens.
button-reset = Bruk serverens innstillinger
ask-reset = Vil du fjerne innstillingene for { $channel }, slik at kanalen følger serverens?
done-reset = { $channel } følger serverens innstillinger fra neste hånd.

policy-economy = Startbeløp { $grant } · daglig påfyll til { $floor }
policy-channels = Bord kan åpnes i { $channels } og i trådene der.
policy-anywhere = Bord kan åpnes i alle kanaler.
policy-hosts = Verter: administratorer og { $role }.
policy-no-hosts = Verter: bare administratorer.
ask-no-hosts = Fjerne vertsrollen, slik at bare administratorer kan bruke `/host`?

ask-take = Vil du ta { $amount } fra lommeboken til { $names }? Sjetonger på et bord blir ikke rørt.
ask-set = Vil du sette lommeboken til { $names } til { $amount }? Sjetonger på et bord blir ikke rørt.
done-chips = { $name } har nå **{ $wallet }** i lommeboken.
ask-season = Vil du avslutte sesong { $season }? Resultatlisten blir tatt vare på, og en ny sesong starter fra null. Lommebøkene endres ikke.
done-season = Sesong { $season } er avsluttet, og sesong { $next } er i gang. `/leaderboard` kan fortsatt vise den gamle.
ask-ban = Vil du utestenge { $name } fra bordene på denne serveren? Spilleren kaster seg hvis en hånd pågår, og beholder sjetongene sine.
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
check-closed-dms = Disse spillerne tar ikke imot DM og må bruke `/cards`: { $names }

done-pause = Bordet er satt på pause, og klokken står. Etter en times pause spilles hånden ferdig, og bordet stenger.
done-resume = Spillet fortsetter, med full tid på klokken.
ask-kick = Vil du fjerne { $name } fra bordet? Spilleren kaster seg hvis en hånd pågår, og stacken går tilbake til lommeboken.
done-kick = { $name } fjernes så snart spilleren ikke er med i en hånd.
ask-close = Vil du stenge bordet etter denne hånden? Alle stacker går tilbake til lommebøkene.
done-close = Bordet stenger så snart ingen hånd pågår.
ask-void = Vil du annullere hånd #{ $number }? Alle innsatser betales tilbake, og ingen vinner. Dette blir kunngjort og loggført.
done-void = Hånd #{ $number } er annullert.
show-own-game = Bordet her spiller { $game }, som ble valgt da det åpnet. Det gjelder til bordet stenger, eller til noen bruker `/dealer game`.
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
