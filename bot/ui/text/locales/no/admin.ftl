### /dealer and /host.

## /dealer check, and the trial of a channel

permission-create-public-threads = Opprett offentlige tråder
check-fine = Ingenting hindrer spill i denne kanalen.
check-locked = Denne tråden er låst, så boten får kanskje ikke skrevet i den.
check-paused = Bordet her er satt på pause. Fortsett med `/host resume`.
check-no-pictures = Boten mangler tillatelsen «Legg ved filer» her, så bordet vises som tekst.
check-small-grant = Startbeløpet på { $grant } er lavere enn minste innkjøp på { $least }, så nye spillere får ikke satt seg.
check-small-top-up = Påfyllet til { $floor } er lavere enn minste innkjøp på { $least }, så blakke spillere får ikke satt seg.
check-closed-dms = Disse spillerne tar ikke imot DM, så de ser kortene bare på plassen sin eller med `/cards`: { $names }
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
trial-tap-needed = Ett trinn krever et trykk fra deg, slik som på en plass ved bordet.
button-trial-tap = Prøv et trykk
trial-tap = Svare på et trykk og beholde bildet
trial-tap-too-late = Boten har startet på nytt siden denne prøven. Skriv `/dealer check` igjen for å prøve et trykk.
trial-dm = Sende deg en DM
trial-thread = Åpne en tråd
trial-delete = Slette
trial-archive = Arkivere den
trial-no-thread = Ingen tråd ble prøvd: det krever en tekstkanal og «Opprett offentlige tråder».
trial-post-text = Legge ut ett uten bilde
trial-worked = { $worked } av { $tried } trinn virket.
check-no-listings = Boten mangler tillatelsen «Opprett arrangementer», så turneringer og cashkvelder vises ikke blant serverens arrangementer. «Administrer arrangementer» er ikke nok.
trial-forum-post = Lage et innlegg i forumet
trial-lacks = Jeg mangler tillatelsen **{ $permissions }** der.
trial-dms-closed = Du tar ikke imot DM fra denne serveren. Slike spillere ser kortene på plassen sin.
permission-attach-files = Legg ved filer

## Settings

policy-open-sit-and-gos = Alle kan åpne en sit-and-go.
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
show-own-game = Bordet her spiller { $game }, som er valgt ved bordet. Det gjelder til bordet stenger, eller til noen bruker `/dealer game`.
show-running-hand = Hånden som spilles nå, fortsetter slik den ble delt ut: { $now }
replaces-own-choices = Det siste valget gjelder, så dette erstatter det som var valgt ved bordet i { LIST($channels) }.
tournament-keeps-settings = En turnering som pågår, beholder innstillingene den startet med.
policy-economy-no-top-up = Startbeløp { $grant } · ingen påfyll
changed-min-bet = Minste innsats i pot limit og no limit: { $amount }
changed-no-time-bank = Ingen tidsbank
changed-folded-not-listed = Kastede åpne kort vises ikke
show-league = Liga
button-do-no-hosts = Fjern vertsrollen
button-do-reset = Fjern innstillingene
show-host-choices = En vert har stilt inn dette bordet, til det stenger eller du endrer samme innstilling: { $now }
policy-return = Den som kommer tilbake til et bord innen { $minutes } minutter, må ta med seg stacken fra sist.

## Wallets and bans

ask-take = Vil du ta { $amount } fra hver lommebok nedenfor? Sjetonger i spill blir ikke rørt.
ask-set = Vil du sette hver lommebok nedenfor til { $amount }? Sjetonger i spill blir ikke rørt.
done-chips = { $name } har nå **{ $wallet }** i lommeboken.
ask-ban = Vil du utestenge { $name } fra bordene på denne serveren? Spilleren beholder lommeboken, og står ikke i tabellen så lenge utestengingen varer. Avsluttede sesonger endres ikke.
done-ban = { $name } er utestengt. Du kan angre med `/dealer unban`.
done-unban = { $name } kan spille igjen.
wallet-would-be = { $name }: { $before } → **{ $wallet }**
ban-leaves-table = spilleren mister plassen sin.
ban-sign-up = påmeldingen strykes.
ban-refund = innkjøpet på { $amount } betales tilbake.
ban-quits = spilleren får den laveste ledige plassen, og innkjøpet på { $amount } blir i premiepotten.
button-do-take = Ta { $amount }
button-do-set = Sett til { $amount }
button-do-ban = Utesteng spilleren

## /dealer log

log-title = Hvem som har endret hva
log-empty = Ingenting er endret ennå.
log-season-closed = Sesong { $season } ble avsluttet av seg selv, på sluttdatoen.
log-podium-refused = Pallen for sesong { $season } kunne ikke legges ut i { $channel }. Jeg må kunne se kanalen og sende meldinger der.
log-poker-channel-deleted =
    { $left ->
        [0] Den siste pokerkanalen ble slettet, så nå kan bord åpnes i alle kanaler. Velg en ny med `/dealer setup`.
       *[other] En pokerkanal ble slettet, og er tatt av listen.
    }
log-league-channel-deleted =
    { $left ->
        [0] Ligaens siste kanal ble slettet. Resultatene derfra står, og fra nå av teller alle kanaler. Velg en ny med `/dealer league`.
       *[other] En av ligaens kanaler ble slettet. Resultatene derfra står.
    }
log-podium-moved = Kanalen for pallen ble slettet, så nå legges den ut i { $channel }.
log-podium-homeless = Kanalen for pallen ble slettet. Ingen pall legges ut før du velger en pokerkanal, eller en egen kanal med `/dealer league`.
log-host-role-deleted = Vertsrollen ble slettet, så bare administratorer kan være verter. Velg en ny med `/dealer hosts`.
log-ping-role-deleted = Rollen som fikk beskjed om arrangementet i { $channel }, ble slettet, så nå varsles ingen rolle.
log-name-removed =
    Et medlem ble glemt, og navnet er byttet ut med «…» i { $count ->
        [one] én tittel eller begrunnelse
       *[other] { $count } titler eller begrunnelser
    }. Alle sesonger kan få nytt navn i `/dealer league`.

## /host

done-pause = Bordet er satt på pause, og klokken står. Etter en times pause spilles hånden ferdig, og bordet stenger.
done-resume = Spillet fortsetter, med full tid på klokken.
ask-kick = Vil du fjerne { $name } fra bordet?
done-kick = { $name } fjernes så snart denne hånden er over.
ask-close = Vil du stenge bordet etter denne hånden?
done-close = Bordet stenger så snart denne hånden er over.
ask-void = Vil du annullere hånd #{ $number }? Ingen vinner, og det blir kunngjort og loggført. Disse innsatsene betales tilbake:
done-void = Hånd #{ $number } er annullert.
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
button-do-kick = Fjern spilleren
button-do-close = Steng bordet
button-do-void = Annuller hånden
done-set = Fra neste hånd, til dette bordet stenger eller en administrator endrer samme innstilling: { $now }
done-pause-everywhere = Spillet står nå på pause i { LIST($channels) }. Øvingsbord fortsetter. `/host resume` har det samme valget.
done-resume-everywhere = Spillet fortsetter i { LIST($channels) }.
ask-higher-stakes = Det er langt over innsatsene disse spillerne har sagt ja til. Hver av dem står over til de trykker på **Gi meg kort**. Stackene deres:
button-do-raise-stakes = Øk innsatsene
set-only-here = Det gjelder bare dette bordet. **Administrer** endrer alle kveldens bord.

## /dealer setup

setup-title = Sett opp klubben
setup-saved-at-once = Hvert valg lagres straks, for hele serveren.
setup-saved = Lagret.
setup-saved-podium = Lagret. Sesongens pall legges ut i { $channel }.
setup-channels-apart = Kanaler med et eget valg beholder det, som i { LIST($channels) }.
setup-menu-channel = { $state ->
        [gone] Pokerkanal: ikke funnet
       *[none] Pokerkanal: alle
    }
setup-menu-hosts = { $state ->
        [gone] Vertsrolle: slettet
       *[none] Vertsrolle: ingen
    }
setup-menu-game = Spill
setup-menu-stakes = Innsatser
setup-menu-clock = Klokke
setup-menu-language = Språk
setup-menu-zone = Tidssone
setup-menu-league = Liga
setup-menu-structure = Struktur
setup-menu-preset = Husregler
setup-menu-bring-in-tie = Lik bring-in
setup-menu-board-tie = Like åpne kort
setup-menu-time-bank = Tidsbank
setup-menu-open-sit-and-gos = Sit-and-go
setup-time-bank-is = { $value ->
        [no] Av
       *[yes] På
    }
setup-sit-and-gos-by = { $value ->
        [yes] Av alle
       *[no] Av verter
    }
setup-servers-language = Serverens
setup-bring-in-tie-by = { $value ->
        [norwegian-suit] Norsk
        [seat] Etter plass
       *[suit] Etter farge
    }
setup-board-tie-by = { $value ->
        [high-suit] Høy farge
        [low-suit] Lav farge
       *[seat] Etter plass
    }
setup-elsewhere = Et annet sted …
setup-other-zone = Skriv `/dealer timezone` og byen eller landet ditt.
setup-league-by-hand = Én lang sesong
setup-league-by-hand-reset = Lang, ny start
setup-league-monthly = Månedlige sesonger
setup-league-monthly-reset = Månedlig, ny start
setup-wallets-kept = Lommebøkene beholdes når en sesong avsluttes
setup-wallets-reset = Når en sesong avsluttes, settes hver lommebok til { $grant }
setup-more-commands = Enkeltregler, nøyaktige innsatser, sjetonger og mer om ligaen: `/dealer rules`, `/dealer stakes`, `/dealer economy` og `/dealer league`.
button-setup-advanced = Avansert
button-setup-trial = Fullfør og test
setup-ready = Klubben er klar. Spillerne skriver `/join` i { $channel }, eller `/practice` for å lære.
setup-not-ready = Det går ikke an å spille i { $channel } ennå. Rett det som er merket over, eller velg en annen pokerkanal, og test igjen.
setup-channel-is = Pokerkanal: { $names }
setup-hosts-are = Vertsrolle: { $names }
setup-ready-forum = Klubben er klar. Spillerne lager et innlegg i { $channel } og skriver `/join` der, eller `/practice` for å lære.
