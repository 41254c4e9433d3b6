## The welcome

welcome-title = Jullie dealer is er
welcome-text = Ik deel Seven Card Stud, Razz en meer. Met **Spelen** ga je aan tafel met anderen op deze server. Met **Oefenen** krijg je meteen een hand tegen computerspelers.
welcome-small-print = Fiches zijn gratis en niets waard. `/help` toont de commando’s.
button-play = Spelen
button-practice = Oefenen
button-how-to-play = Speluitleg
button-set-up = Instellen
refused-no-cash-table-here = In dit kanaal wordt een toernooi gespeeld. Met `/tournament join` doe je mee als dat nog kan, en `/join` in een ander kanaal opent een tafel.
refused-practising-here = Je zit hier aan een oefentafel. Tik op **Verlaten**, en dan op **Spelen**.
refused-cannot-play-here = Je mag in dit kanaal niet schrijven. Typ `/join` of `/practice` in een kanaal waar dat wel mag.

## /help

button-help-players = Commando’s
button-help-hosts = Voor hosts
button-help-admins = Voor beheerders
help-own-tournament-create = Open een sit-and-go, die begint zodra hij vol is
help-own-tournament-start = Start je eigen sit-and-go nu
help-own-tournament-cancel = Gelast je eigen sit-and-go af voordat hij begint

## /dealer setup

command-dealer-setup = Stel de club in op één scherm, en test hem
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
trial-post-text = Er één plaatsen zonder afbeelding
trial-worked = { $worked } van de { $tried } stappen werkten.
setup-ready = Je club is klaar. Spelers typen `/join` in { $channel }, of `/practice` om het te leren.
setup-not-ready = In { $channel } kan nog niet worden gespeeld. Herstel wat hierboven is gemarkeerd, of kies een ander pokerkanaal, en test opnieuw.

## What a command changed

changed-min-bet = Minimale inzet in pot limit en no limit: { $amount }
changed-no-time-bank = Geen tijdbank
changed-folded-not-listed = Gefolde open kaarten worden niet getoond
show-league = Competitie
