### A server's own games, and the twists of dealer's choice.

own-games-title = Serverens egne spill
own-games-none = Ingen ennå. Ta utgangspunkt i et spill, endre jokerne, kortene eller potten, og gi det et navn.
own-games-count = { $kept } av { $most }
own-games-full = Slett ett for å lage et nytt.
own-games-new = Lag et spill ut fra …
own-games-change = Prøv, endre eller slett …
button-own-games = Egne spill
own-game-saved = { $game } er lagret. Velg det som spill i `/join`, `/practice`, `/host set` eller `/tournament create`.
own-game-not-listed = Rotasjon og Dealer's choice her tar det med når en administrator har satt det på listen, i `/dealer game`.
own-game-kept-elsewhere = Hender som er delt ut, beholder det slik det var. Det gjør også bord og arrangementer som det er valgt for.
own-game-deleted = { $game } er slettet.
ask-delete-game = Slette { $game }?
ask-delete-game-in-use = Det er det faste spillet på serveren eller i en kanal. En kanal får da serverens spill, og serveren får Stud.
log-game-made = Laget et spill. { $rule }.
log-game-changed = Endret et spill. { $rule }.
log-game-deleted = Slettet et spill. { $rule }.

## Making one. $rank is a rank's number.

maker-new = Nytt spill
maker-seats = Inntil { $seats } spillere.
maker-unsaved = Ikke lagret ennå.
maker-deal-7d = 7 kort, siste skjult
maker-deal-7u = 7 kort, siste åpent
maker-deal-6d = 6 kort, to skjulte
maker-deal-5u = 5 kort, ett skjult
maker-deal-5d = 5 kort, to skjulte
maker-pot-h = Høyeste hånd vinner
maker-pot-l = Laveste hånd vinner
maker-pot-h8 = Delt med lav, 8 eller bedre
maker-pot-hl = Delt med lav uten krav
maker-pot-hc = Delt med høyeste spar
maker-pot-lc = Delt med laveste spar
maker-pot-k = Høy, med Sökö-hender
maker-no-ranks = Jokerverdier: ingen
maker-no-cards = Andre jokere: ingen
maker-no-follow = Følg et kort: ingen
maker-no-extra = Ingen ekstra kort
maker-rank-follow = Følg kortet: { rank-card }
maker-rank-extra = Ekstra kort for: { rank-card }
maker-name-title = Lagre spillet
maker-name-example = Svarte Maja
maker-tried-next = Øvingsbordet ditt spiller det fra neste hånd.
button-try-game = Prøv det
button-save-game = Gi navn og lagre
button-delete-game = Slett
refused-too-many-games = En server kan ha høyst { $most } egne spill. Slett ett først.
refused-game-name-length = Et spill må ha et synlig navn på høyst { $most } tegn.
refused-game-name-taken = Serveren har allerede et spill med et navn som ligner «{ $typed }». Velg et annet navn.
refused-game-name-built-in = «{ $typed }» kan forveksles med et av de innebygde spillene. Velg et annet navn.
refused-game-gone = Det spillet er endret eller slettet siden dette ble vist. Åpne skjermen på nytt.
refused-unknown-game = Her finnes ikke noe spill som heter «{ $typed }». Velg ett fra listen som vises mens du skriver.

## Twists, and the pace of dealer's choice

twist-placeholder = Legge til en vri først?
twist-none = Ingen vri
wild-option = { $cards } er jokere
twist-low-hole = Laveste skjulte kort er joker
twist-one-eyed-jacks = Enøyde knekter er jokere
twist-queen-of-spades = Spar dame er joker
twist-king-of-hearts = Hjerter konge er joker
twist-follow-queen = Følg damen
twist-last-up = Siste kort åpent
twist-extra-four = Åpen firer gir et ekstra kort
twist-eight-low = Delt med lav, åtte eller bedre
twist-high-spade = Delt med høyeste skjulte spar
twist-low-spade = Delt med laveste skjulte spar
twists-on = Den som velger, kan legge til en vri
twists-off = Ingen vri i Dealer's choice
rules-twists = Den som velger, kan legge til én vri, for eksempel en jokerverdi.
rules-short-orbit = Hvert spill varer én hånd per spiller, og høyst { $most } hender.
game-list-short-orbit = Én runde; i Dealer's choice høyst { $most } hender
