### /dealer and /host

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

ask-take = Wil je { $amount } uit elke portemonnee hieronder halen? Fiches in het spel blijven liggen.
ask-set = Wil je elke portemonnee hieronder op { $amount } zetten? Fiches in het spel blijven liggen.
done-chips = { $name } heeft nu **{ $wallet }** in de portemonnee.
ask-ban = { $name } verbannen van de tafels op deze server? De speler houdt de portemonnee en staat niet in de stand zolang de verbanning duurt. Afgesloten seizoenen blijven zoals ze zijn.
done-ban = { $name } is verbannen. Met `/dealer unban` maak je dat ongedaan.
done-unban = { $name } mag weer meespelen.
log-title = Wie wat heeft gewijzigd
log-empty = Er is nog niets gewijzigd.

check-fine = Niets staat een spel in dit kanaal in de weg.
check-locked = Deze thread is vergrendeld, dus de bot kan er misschien niets in plaatsen.
check-paused = De tafel hier is gepauzeerd. Met `/host resume` gaat het spel verder.
check-no-pictures = De bot mist hier de machtiging ‘Bestanden bijvoegen’, dus de tafel verschijnt als tekst.
check-small-grant = Het starttegoed van { $grant } is lager dan de minimale buy-in van { $least }, dus een nieuwkomer kan niet aanschuiven.
check-small-top-up = De top-up tot { $floor } is lager dan de minimale buy-in van { $least }, dus wie blut is, kan niet aanschuiven.
check-closed-dms = Deze spelers ontvangen geen DM’s en zien hun kaarten dus alleen op hun plaats of met `/cards`: { $names }

done-pause = De tafel is gepauzeerd en de klok staat stil. Na een uur pauze wordt de hand uitgespeeld en sluit de tafel.
done-resume = Het spel gaat verder, met de volle bedenktijd.
ask-kick = { $name } van tafel sturen?
done-kick = { $name } gaat van tafel zodra deze hand voorbij is.
ask-close = De tafel na deze hand sluiten?
done-close = De tafel sluit zodra deze hand voorbij is.
ask-void = Hand #{ $number } ongeldig verklaren? Niemand wint, en het wordt gemeld en komt in het logboek. Deze inzetten gaan terug:
done-void = Hand #{ $number } is ongeldig verklaard.
show-own-game = De tafel hier speelt { $game }, gekozen aan de tafel. Dat geldt tot de tafel sluit, of tot `/dealer game`.
show-running-hand = De lopende hand gaat door zoals hij is gedeeld: { $now }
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
trial-dm = Je een DM sturen
trial-thread = Een thread openen
trial-delete = Verwijderen
trial-archive = De thread archiveren
trial-no-thread = Er is geen thread geprobeerd: daarvoor zijn een tekstkanaal en ‘Openbare threads maken’ nodig.
replaces-own-choices = De laatste keuze geldt, dus dit vervangt wat aan de tafel in { LIST($channels) } was gekozen.
tournament-keeps-settings = Een lopend toernooi houdt de instellingen waarmee het begon.
policy-economy-no-top-up = Starttegoed { $grant } · geen top-ups
wallet-would-be = { $name }: { $before } → **{ $wallet }**
ban-leaves-table = de speler raakt de plaats kwijt.
ban-sign-up = de aanmelding vervalt.
ban-refund = de buy-in van { $amount } gaat terug.
ban-quits = de speler krijgt de laagste open plaats, en de buy-in van { $amount } blijft in de prijzenpot.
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
