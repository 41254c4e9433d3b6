### Seasons, strikes and the review.

log-season-closed = Seizoen { $season } sloot vanzelf, op de einddatum.
log-podium-refused = Het podium van seizoen { $season } kon niet in { $channel } worden geplaatst. Ik moet dat kanaal kunnen bekijken en er berichten kunnen versturen.
points =
    { $count } { $count ->
        [one] punt
       *[other] punten
    }
events =
    { $count } { $count ->
        [one] toernooi
       *[other] toernooien
    }
choice-board-cash = Cashgames
choice-board-tournaments = Toernooien
leaderboard-no-events = In deze periode telt geen toernooi met vier of meer spelers mee.
leaderboard-points-basis = Op punten: 10 × √(spelers ÷ plaats), in toernooien met vier of meer spelers.
league-everywhere = Elk kanaal telt mee.
league-channels = Alleen het spel in { LIST($channels) } telt mee, met de threads die ik daar open.
league-best =
    { $count ->
        [one] Het beste toernooi van elke speler telt.
       *[other] De beste { $count } toernooien van elke speler tellen.
    }
league-monthly = Een seizoen sluit aan het einde van elke maand: dit seizoen op { $when }.
league-by-hand = Een seizoen sluit met `/dealer season`.
league-podium = Het podium komt in { $channel }.
league-reset = Als een seizoen sluit, gaat elke portemonnee terug naar { $grant }, min de fiches in het spel.
season-closed = { $season } is voorbij
season-wallets-reset = Bij het afsluiten is elke portemonnee teruggezet naar { $grant }, min de fiches in het spel.
done-strike = Geschrapt uit de stand van { $season }:
done-unstrike = Niet langer geschrapt uit de stand van { $season }:
review-title = Wie van wie won in seizoen { $season }
review-flow = { $winner } won { $amount } van { $loser } · handen: { $count }
review-worth-reading = Handen om na te lezen
review-pair =
    { $count ->
        [one] { $loser } stopte heel veel in één pot, en foldde toen meegaan heel weinig kostte. { $winner } won daarmee { $amount } van die speler. Lees de hand:
       *[other] In korte tijd bouwde { $loser } { $count } grote potten op en verloor ze aan { $winner }, door voor een kleine inzet te folden of steeds te verhogen. Zo wisselde { $amount } van eigenaar. Lees de handen:
    }
review-nothing = Geen enkel paar valt op.
review-basis = Dit leest alleen de openbare inzetten in cashgames. Het is een aanwijzing en geen bewijs: een gemiste draw kan er net zo uitzien. `/dealer strike` schrapt een tafel uit de stand.
refused-none-that-season = { $name } speelde niet in seizoen { $season }, voor zover jij kunt zien. `/stats` zonder opties toont alles.
refused-nothing-would-count = Dan blijft er geen kanaal over. Voeg eerst met `/dealer league` een kanaal toe dat meetelt.
refused-nothing-to-strike =
    { $what ->
        [events] Meerdere toernooien heten zo. Kies er een uit de lijst, waar de datums bij staan.
        [hand] Die hand is niet bewaard, of is van voordat tafels werden vastgelegd. Schrap dan de speler.
        [event] Geen afgelopen toernooi heet zo. Kies er een uit de lijst.
       *[one] Noem er één: een speler, een hand van de tafel, of een toernooi.
    }
ask-season = **{ $season }** afsluiten? De stand blijft bewaard en een nieuw seizoen begint bij nul.
done-season = Seizoen { $season } is afgesloten en seizoen { $next } is begonnen. Met `/leaderboard` kun je het oude nog bekijken.
season-named = { $name } (seizoen { $season })
season-wallets-stay = De portemonnees blijven zoals ze zijn.
season-wallets-to-reset = ⚠️ **Elke portemonnee gaat terug naar { $grant }**, min de fiches die de eigenaar in het spel heeft. Op dit moment verandert dat er { $count }: in totaal gaat er { $taken } af en komt er { $given } bij. Dit is niet terug te draaien.
season-wallets-were-reset = Elke portemonnee is teruggezet naar { $grant }, min de fiches in het spel. Dat veranderde er { $count }: in totaal ging er { $taken } af en kwam er { $given } bij.
season-lost-entries = Dat vergoedt ook buy-ins die in een lopend toernooi al verloren zijn, dus die komen bij afgelasten niet nog eens terug.
season-tournaments-count =
    { $count ->
        [one] Een lopend toernooi telt nog mee in dit seizoen.
       *[other] { $count } lopende toernooien tellen nog mee in dit seizoen.
    }
season-podium =
    { $tournaments ->
        [0] Het podium komt in { $channel }.
       *[other] Het podium komt in { $channel } zodra wat nog loopt, is uitgespeeld.
    }
leaders-now = Nu
leaders-afterwards = Daarna
leaders-none = Er staat niemand in de stand.
button-post-podium = Podium plaatsen
podium-tried-again = Ik probeer het opnieuw, in { $channel }. Lukt ook dat niet, dan staat het in `/dealer league`.
button-do-season-and-reset = Afsluiten en portemonnees terugzetten
button-do-change-season = Seizoen { $season } wijzigen
button-undo = Terugdraaien
button-strikes = Geschrapt
strikes-title = Uit de stand geschrapt
strikes-none = Er is niets geschrapt.
ask-strike = **{ $season }** is afgesloten. Dit toch uit de stand schrappen? Er worden geen fiches verplaatst, en een geplaatst podium blijft staan.
ask-unstrike = **{ $season }** is afgesloten. Dit toch weer laten meetellen? Een geplaatst podium blijft staan.
strike-way-back = Er zijn geen fiches verplaatst. Onder **Geschrapt** in `/dealer league` staat alles, steeds met **Terugdraaien**.
strike-table = De handen aan een tafel
strike-banned = was verbannen toen het seizoen sloot
strike-still-playing = nog geen uitslagen
strike-elsewhere-counts = De handen van die tafel in seizoen { $seasons } tellen nog mee. Noem dat seizoen om ze ook te schrappen.
strike-elsewhere-struck = De handen van die tafel in seizoen { $seasons } zijn nog geschrapt.
review-empty = Aan de cashtafels zijn geen fiches van eigenaar gewisseld.
review-player-struck = { $name } is uit dit seizoen geschrapt
review-table-struck = Een tafel die ze deelden is geschrapt, en die handen zitten nog in deze som
review-hands-struck = Al geschrapt: { $count } van deze handen
refused-season-is-closed = Dat is gespeeld in seizoen { $season }, en dat is afgesloten, dus er is niets gewijzigd. Geef `{ $option }:{ $season }` op om dat seizoen te wijzigen.
refused-not-in-that-season = Daar zijn geen uitslagen van in seizoen { $season }.
refused-rules-changed = Het seizoen of de regels zijn intussen gewijzigd, dus er is niets gedaan. Geef het commando opnieuw.
