### /dealer and /host

saved-for-server = Opgeslagen als standaard voor de server, vanaf de volgende hand.
saved-for-channel = Opgeslagen voor { $channel }, vanaf de volgende hand.
saved-but-not-here = Dit kanaal heeft eigen instellingen, en die gaan voor. Je ziet ze met `/dealer show`.
show-title = Instellingen
show-server-settings = { $channel } heeft geen eigen instellingen.
show-own-settings = { $channel } heeft een paar eigen instellingen, die voorgaan op die van de server.
button-reset = Serverinstellingen gebruiken
ask-reset = De eigen instellingen van { $channel } wissen, zodat het kanaal die van de server volgt?
done-reset = { $channel } volgt vanaf de volgende hand de instellingen van de server.

policy-economy = Starttegoed { $grant } · dagelijkse top-up tot { $floor }
policy-channels = Tafels kunnen worden geopend in { $channels } en de threads daarin.
policy-anywhere = Tafels kunnen in elk kanaal worden geopend.
policy-hosts = Hosts: beheerders en { $role }.
policy-no-hosts = Hosts: alleen beheerders.
ask-no-hosts = De hostrol weghalen, zodat alleen beheerders `/host` kunnen gebruiken?

ask-take = Wil je { $amount } uit de portemonnee van { $names } halen? Fiches op tafel blijven liggen.
ask-set = Wil je de portemonnee van { $names } op { $amount } zetten? Fiches op tafel blijven liggen.
done-chips = { $name } heeft nu **{ $wallet }** in de portemonnee.
ask-season = Seizoen { $season } afsluiten? De stand blijft bewaard en een nieuw seizoen begint bij nul. De portemonnees blijven zoals ze zijn.
done-season = Seizoen { $season } is afgesloten en seizoen { $next } is begonnen. Met `/leaderboard` kun je het oude nog bekijken.
ask-ban = { $name } verbannen van de tafels op deze server? De speler foldt een lopende hand en houdt alle fiches.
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
check-closed-dms = Deze spelers ontvangen geen DM’s en moeten `/cards` gebruiken: { $names }

done-pause = De tafel is gepauzeerd en de klok staat stil. Na een uur pauze wordt de hand uitgespeeld en sluit de tafel.
done-resume = Het spel gaat verder, met de volle bedenktijd.
ask-kick = { $name } van tafel sturen? De speler foldt een lopende hand en de stack gaat terug naar de portemonnee.
done-kick = { $name } gaat van tafel zodra die niet meer in een hand zit.
ask-close = De tafel na deze hand sluiten? Alle stacks gaan terug naar de portemonnees.
done-close = De tafel sluit zodra er geen hand meer loopt.
ask-void = Hand #{ $number } ongeldig verklaren? Alle inzetten gaan terug en niemand wint. Dit wordt gemeld en komt in het logboek.
done-void = Hand #{ $number } is ongeldig verklaard.
show-own-game = De tafel hier speelt { $game }, gekozen bij het openen. Dat geldt tot de tafel sluit, of tot `/dealer game`.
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
trial-archive = Hem archiveren
trial-no-thread = Er is geen thread geprobeerd: dat vraagt een tekstkanaal en ‘Openbare threads maken’.
