## The welcome

welcome-title = Dealeren er her
welcome-text = Jeg deler ut Seven Card Stud, Razz og mer. **Spill** gir deg plass ved et bord med andre på serveren. **Øv** gir deg en hånd mot datamotstandere med en gang.
welcome-small-print = Sjetongene er gratis og uten verdi. `/help` viser kommandoene.
button-play = Spill
button-practice = Øv
button-how-to-play = Slik spiller du
button-set-up = Sett opp
refused-no-cash-table-here = Det spilles en turnering i denne kanalen. `/tournament join` melder deg på hvis den fortsatt er åpen, og `/join` i en annen kanal åpner et bord.
refused-practising-here = Du sitter ved et øvingsbord her. Trykk på **Forlat**, og så **Spill**.
refused-cannot-play-here = Du kan ikke skrive i denne kanalen. Skriv `/join` eller `/practice` i en der du kan.

## /help

button-help-players = Kommandoer
button-help-hosts = For verter
button-help-admins = For administratorer
help-own-tournament-create = Åpne en sit-and-go, som starter når den er full
help-own-tournament-start = Start min egen sit-and-go nå
help-own-tournament-cancel = Avlys min egen sit-and-go før den starter

## /dealer setup

command-dealer-setup = Sett opp klubben på én skjerm, og test den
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
trial-post-text = Legge ut ett uten bilde
trial-worked = { $worked } av { $tried } trinn virket.
setup-ready = Klubben er klar. Spillerne skriver `/join` i { $channel }, eller `/practice` for å lære.
setup-not-ready = Det går ikke an å spille i { $channel } ennå. Rett det som er merket over, eller velg en annen pokerkanal, og test igjen.

## What a command changed

changed-min-bet = Minste innsats i pot limit og no limit: { $amount }
changed-no-time-bank = Ingen tidsbank
changed-folded-not-listed = Kastede åpne kort vises ikke
show-league = Liga
