### /dealer and /host.

## /dealer check, and the trial of a channel

permission-create-public-threads = Openbare threads maken
check-fine = Niets staat een spel in dit kanaal in de weg.
check-locked = Deze thread is vergrendeld, dus de bot kan er misschien niets in plaatsen.
check-paused = De tafel hier is gepauzeerd. Met `/host resume` gaat het spel verder.
check-no-pictures = De bot mist hier de machtiging ‘Bestanden bijvoegen’, dus de tafel verschijnt als tekst.
check-small-grant = Het starttegoed van { $grant } is lager dan de minimale buy-in van { $least }, dus een nieuwkomer kan niet aanschuiven.
check-small-top-up = De top-up tot { $floor } is lager dan de minimale buy-in van { $least }, dus wie blut is, kan niet aanschuiven.
check-closed-dms = Deze spelers ontvangen geen DM’s en zien hun kaarten dus alleen op hun plaats of met `/cards`: { $names }
trial-running = Elke stap wordt nu echt geprobeerd…
trial-title = Echt geprobeerd
trial-time = { $step }: { $ms } ms
trial-message = Een beheerder test de bot. Dit verdwijnt zo.
trial-thread-name = Dealertest
trial-post = Een paneel met afbeelding plaatsen
trial-edit-by-bot = Het bewerken als bot
trial-post-by-token = Er één plaatsen met het token van dit commando
trial-edit-by-token = Het bewerken met het token
trial-private = Een privébericht sturen
trial-private-edit = Het bewerken en de afbeelding houden
trial-tap-needed = Voor één stap is een tik van jou nodig, net als op een plaats aan tafel.
button-trial-tap = Probeer een tik
trial-tap = Een tik beantwoorden en de afbeelding houden
trial-tap-too-late = De bot is sinds deze proef opnieuw gestart. Typ nog eens `/dealer check` om een tik te proberen.
trial-dm = Je een DM sturen
trial-thread = Een thread openen
trial-delete = Verwijderen
trial-archive = De thread archiveren
trial-no-thread = Er is geen thread geprobeerd: daarvoor zijn een tekstkanaal en ‘Openbare threads maken’ nodig.
trial-post-text = Er één plaatsen zonder afbeelding
trial-worked = { $worked } van de { $tried } stappen werkten.
check-no-listings = De bot mist de machtiging ‘Evenementen maken’, dus toernooien en cashavonden staan niet bij de evenementen van de server. ‘Evenementen beheren’ is niet genoeg.
trial-forum-post = Een post in het forum maken
trial-lacks = Ik mis daar de machtiging **{ $permissions }**.
trial-dms-closed = Je ontvangt geen DM’s van deze server. Zulke spelers zien hun kaarten op hun plaats.
permission-attach-files = Bestanden bijvoegen

## Settings

policy-open-sit-and-gos = Iedereen mag een sit-and-go openen.
saved-for-server = Opgeslagen als standaard voor de server, vanaf de volgende hand.
saved-for-channel = Opgeslagen voor { $channel }, vanaf de volgende hand.
saved-but-not-here = Dit kanaal heeft eigen instellingen, en die gaan voor. Je ziet ze met `/dealer show`.
show-title = Instellingen
show-server-settings = { $channel } heeft geen eigen instellingen.
show-own-settings = { $channel } heeft een paar eigen instellingen, die voorgaan op die van de server.
button-reset = Serverinstellingen gebruiken
ask-reset = De eigen instellingen van { $channel } wissen? Vanaf de volgende hand geldt dan dit:
done-reset = { $channel } heeft nu geen eigen instellingen meer. Vanaf de volgende hand geldt dit:
policy-economy = Starttegoed { $grant } · dagelijkse top-up tot { $floor }
policy-channels = Tafels kunnen worden geopend in { LIST($channels) } en de threads daarin.
policy-anywhere = Tafels kunnen in elk kanaal worden geopend.
policy-hosts = Hosts: beheerders en { $role }.
policy-no-hosts = Hosts: alleen beheerders.
ask-no-hosts = De hostrol weghalen, zodat alleen beheerders `/host` kunnen gebruiken en toernooien kunnen leiden?
show-own-game = De tafel hier speelt { $game }, gekozen aan de tafel. Dat geldt tot de tafel sluit, of tot `/dealer game`.
show-running-hand = De lopende hand gaat door zoals hij is gedeeld: { $now }
replaces-own-choices = De laatste keuze geldt, dus dit vervangt wat aan de tafel in { LIST($channels) } was gekozen.
tournament-keeps-settings = Een lopend toernooi houdt de instellingen waarmee het begon.
policy-economy-no-top-up = Starttegoed { $grant } · geen top-ups
changed-min-bet = Minimale inzet in pot limit en no limit: { $amount }
changed-no-time-bank = Geen tijdbank
changed-folded-not-listed = Gefolde open kaarten worden niet getoond
show-league = Competitie
button-do-no-hosts = Hostrol weghalen
button-do-reset = Instellingen wissen
show-host-choices = Een host heeft deze tafel ingesteld, tot die sluit of je dezelfde instelling wijzigt: { $now }
policy-return = Wie binnen { $minutes } minuten aan een tafel terugkomt, neemt dezelfde stack weer mee.

## Wallets and bans

ask-take = Wil je { $amount } uit elke portemonnee hieronder halen? Fiches in het spel blijven liggen.
ask-set = Wil je elke portemonnee hieronder op { $amount } zetten? Fiches in het spel blijven liggen.
done-chips = { $name } heeft nu **{ $wallet }** in de portemonnee.
ask-ban = { $name } verbannen van de tafels op deze server? De speler houdt de portemonnee en staat niet in de stand zolang de verbanning duurt. Afgesloten seizoenen blijven zoals ze zijn.
done-ban = { $name } is verbannen. Met `/dealer unban` maak je dat ongedaan.
done-unban = { $name } mag weer meespelen.
wallet-would-be = { $name }: { $before } → **{ $wallet }**
ban-leaves-table = de speler raakt de plaats kwijt.
ban-sign-up = de aanmelding vervalt.
ban-refund = de buy-in van { $amount } gaat terug.
ban-quits = de speler krijgt de laagste open plaats, en de buy-in van { $amount } blijft in de prijzenpot.
button-do-take = { $amount } afnemen
button-do-set = Op { $amount } zetten
button-do-ban = Speler verbannen

## /dealer log

log-title = Wie wat heeft gewijzigd
log-empty = Er is nog niets gewijzigd.
log-season-closed = Seizoen { $season } sloot vanzelf, op de einddatum.
log-podium-refused = Het podium van seizoen { $season } kon niet in { $channel } worden geplaatst. Ik moet dat kanaal kunnen bekijken en er berichten kunnen versturen.
log-poker-channel-deleted =
    { $left ->
        [0] Het laatste pokerkanaal is verwijderd, dus tafels kunnen nu in elk kanaal worden geopend. Kies een nieuw kanaal met `/dealer setup`.
       *[other] Een pokerkanaal is verwijderd en staat niet meer op de lijst.
    }
log-league-channel-deleted =
    { $left ->
        [0] Het laatste kanaal van de competitie is verwijderd. De uitslagen blijven staan, en vanaf nu telt elk kanaal mee. Kies een nieuw kanaal met `/dealer league`.
       *[other] Een kanaal van de competitie is verwijderd. De uitslagen blijven staan.
    }
log-podium-moved = Het kanaal voor het podium is verwijderd, dus het komt nu in { $channel }.
log-podium-homeless = Het kanaal voor het podium is verwijderd. Er komt geen podium tot je een pokerkanaal kiest, of een eigen kanaal met `/dealer league`.
log-host-role-deleted = De hostrol is verwijderd, dus alleen beheerders kunnen hosten. Kies een nieuwe met `/dealer hosts`.
log-ping-role-deleted = De rol die bericht kreeg over het evenement in { $channel } is verwijderd, dus nu krijgt geen rol bericht.
log-name-removed =
    Een lid is vergeten, en de naam is vervangen door ‘…’ in { $count ->
        [one] één titel of reden
       *[other] { $count } titels of redenen
    }. Elk seizoen kan een andere naam krijgen in `/dealer league`.

## /host

done-pause = De tafel is gepauzeerd en de klok staat stil. Na een uur pauze wordt de hand uitgespeeld en sluit de tafel.
done-resume = Het spel gaat verder, met de volle bedenktijd.
ask-kick = { $name } van tafel sturen?
done-kick = { $name } gaat van tafel zodra deze hand voorbij is.
ask-close = De tafel na deze hand sluiten?
done-close = De tafel sluit zodra deze hand voorbij is.
ask-void = Hand #{ $number } ongeldig verklaren? Niemand wint, en het wordt gemeld en komt in het logboek. Deze inzetten gaan terug:
done-void = Hand #{ $number } is ongeldig verklaard.
leaves-after-hand =
    { $state ->
        [folded] De speler heeft gefold en vertrekt na deze hand.
        [all-in] De speler is all-in voor { $bet } en vertrekt na deze hand, met eventuele winst.
       *[live] De speler foldt bij de volgende beurt, en de inzet van { $bet } blijft in de pot.
    }
stack-goes-home = De stack van { $amount } gaat naar de portemonnee.
done-kick-now = { $name } is van tafel.
ask-close-now = De tafel nu sluiten?
stacks-go-home = Alle stacks gaan terug naar de portemonnees.
done-close-now = De tafel is gesloten.
hand-waits-for-resume = De tafel is gepauzeerd, dus de hand kan nog niet eindigen. Met `/host resume` wordt hij uitgespeeld, en met `/host void` gaan de inzetten terug.
button-do-kick = Speler wegsturen
button-do-close = Tafel sluiten
button-do-void = Hand ongeldig verklaren
done-set = Vanaf de volgende hand, tot deze tafel sluit of een beheerder dezelfde instelling wijzigt: { $now }
done-pause-everywhere = Het spel is nu gepauzeerd in { LIST($channels) }. Oefentafels gaan door. `/host resume` heeft dezelfde optie.
done-resume-everywhere = Het spel gaat verder in { LIST($channels) }.
ask-higher-stakes = Dat ligt ver boven de inzetten waarmee deze spelers akkoord gingen. Ze staan op sit-out tot ze op **Meedoen** tikken. Hun stacks:
button-do-raise-stakes = Inzetten verhogen
set-only-here = Dat geldt alleen voor deze tafel. **Beheren** verandert alle tafels van vanavond.

## /dealer setup

setup-title = Stel je club in
setup-saved-at-once = Elke keuze geldt meteen, voor de hele server.
setup-saved = Opgeslagen.
setup-saved-podium = Opgeslagen. Het podium van een seizoen komt in { $channel }.
setup-channels-apart = Kanalen met een eigen keuze houden die, zoals in { LIST($channels) }.
setup-menu-channel = { $state ->
        [gone] Pokerkanaal: niet gevonden
       *[none] Pokerkanaal: elk kanaal
    }
setup-menu-hosts = { $state ->
        [gone] Hostrol: verwijderd
       *[none] Hostrol: geen
    }
setup-menu-game = Spel
setup-menu-stakes = Inzetten
setup-menu-clock = Klok
setup-menu-language = Taal
setup-menu-zone = Tijdzone
setup-menu-league = Competitie
setup-menu-structure = Structuur
setup-menu-preset = Huisregels
setup-menu-bring-in-tie = Gelijke bring-in
setup-menu-board-tie = Gelijke kaarten
setup-menu-time-bank = Tijdbank
setup-menu-open-sit-and-gos = Sit-and-go
setup-time-bank-is = { $value ->
        [no] Uit
       *[yes] Aan
    }
setup-sit-and-gos-by = { $value ->
        [yes] Door iedereen
       *[no] Door hosts
    }
setup-servers-language = Die van de server
setup-bring-in-tie-by = { $value ->
        [norwegian-suit] Noors
        [seat] Op plaats
       *[suit] Op kleur
    }
setup-board-tie-by = { $value ->
        [high-suit] Hoge kleur
        [low-suit] Lage kleur
       *[seat] Op plaats
    }
setup-elsewhere = Ergens anders…
setup-other-zone = Typ `/dealer timezone` en je stad of land.
setup-league-by-hand = Eén seizoen
setup-league-by-hand-reset = Lang, herstart
setup-league-monthly = Per maand
setup-league-monthly-reset = Maand, herstart
setup-wallets-kept = Portemonnees blijven als een seizoen sluit
setup-wallets-reset = Als een seizoen sluit, gaat elke portemonnee naar { $grant }
setup-more-commands = Losse regels, precieze inzetten, fiches en meer van de competitie: `/dealer rules`, `/dealer stakes`, `/dealer economy` en `/dealer league`.
button-setup-advanced = Geavanceerd
button-setup-trial = Klaar, testen
setup-ready = Je club is klaar. Spelers typen `/join` in { $channel }, of `/practice` om het te leren.
setup-not-ready = In { $channel } kan nog niet worden gespeeld. Herstel wat hierboven is gemarkeerd, of kies een ander pokerkanaal, en test opnieuw.
setup-channel-is = Pokerkanaal: { $names }
setup-hosts-are = Hostrol: { $names }
setup-ready-forum = Je club is klaar. Spelers maken een post in { $channel } en typen daar `/join`, of `/practice` om het te leren.
