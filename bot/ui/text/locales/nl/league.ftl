### The leaderboard, seasons and strikes.

## The leaderboard

leaderboard-tonight = Vanavond (sinds { $since })
leaderboard-season = Seizoen { $season }
leaderboard-all-time = Sinds het begin
leaderboard-empty = In deze periode tellen geen handen mee.
leaderboard-basis = Op nettowinst aan tafel. Gekregen fiches, top-ups en oefenhanden tellen niet mee.
choice-board-cash = Cashgames
choice-board-tournaments = Toernooien
leaderboard-no-events = In deze periode telt geen toernooi met vier of meer spelers mee.
leaderboard-points-basis = Op punten: 10 × √(spelers ÷ plaats), in toernooien met vier of meer spelers.
leaders-now = Nu
leaders-afterwards = Daarna
leaders-none = Er staat niemand in de stand.
leaderboard-own-points = Punten per plaats, in toernooien van vier of meer: { $points }.
leaderboard-all-points = Op punten, zoals elk seizoen ze gaf.
leaderboard-marks = ✎ is het deel dat een beheerder gaf of aftrok.

## Seasons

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
button-post-podium = Podium plaatsen
podium-tried-again = Ik probeer het opnieuw, in { $channel }. Lukt ook dat niet, dan staat het in `/dealer league`.
button-do-season-and-reset = Afsluiten en portemonnees terugzetten
button-do-change-season = Seizoen { $season } wijzigen
button-undo = Terugdraaien
button-do-season = Seizoen afsluiten
season-chips-in-play = Fiches in het spel boven dat bedrag vervallen ook, in totaal { $amount }: van een stack na de hand, en van een toernooi bij de uitbetaling.
news-stack-cut = Er is een nieuw seizoen begonnen, dus { $name } houdt alleen wat het starttegoed dekt.
told-stack-cut = Er is een nieuw seizoen begonnen, en er is { $amount } aan fiches van vorig seizoen van je stack gehaald.
league-closed = Dit seizoen is afgesloten. Latere wijzigingen van de regels gelden er niet voor.
league-other-season = Een ander seizoen…
league-deleted-channels =
    { $count ->
        [one] Ook wat er is gespeeld in een inmiddels verwijderd kanaal telt mee.
       *[other] Ook wat er is gespeeld in { $count } inmiddels verwijderde kanalen telt mee.
    }
zone-ends-season = In { $zone } is de maand al voorbij, dus met die tijdzone sluit het seizoen nu. Wil je het laten uitspelen, wijzig de tijdzone dan morgen.
season-from = Vanaf { $when }
season-until = Tot en met { $when }
season-dates = Van { $first } tot en met { $last }
button-name-season = Seizoen een naam geven
box-season-example = Wintercompetitie

## Strikes

done-strike = Geschrapt uit de stand van { $season }:
done-unstrike = Niet langer geschrapt uit de stand van { $season }:
button-strikes = Geschrapt
strikes-title = Uit de stand geschrapt
strikes-none = Er is niets geschrapt.
ask-strike = **{ $season }** is afgesloten. Dit toch uit de stand schrappen? Er worden geen fiches verplaatst, en een geplaatst podium blijft staan.
ask-unstrike = **{ $season }** is afgesloten. Dit toch weer laten meetellen? Een geplaatst podium blijft staan.
strike-way-back = Er zijn geen fiches verplaatst. Onder **Geschrapt** in `/dealer league` staat alles, steeds met **Terugdraaien**.
strike-table = De handen aan een tafel
strike-hidden = gespeeld waar jij niet kunt kijken
strike-banned = was verbannen toen het seizoen sloot
strike-still-playing = nog geen uitslagen
strike-elsewhere-counts = De handen van die tafel in seizoen { $seasons } tellen nog mee. Noem dat seizoen om ze ook te schrappen.
strike-elsewhere-struck = De handen van die tafel in seizoen { $seasons } zijn nog geschrapt.
box-reason = Reden
box-reason-example = Tweede op de live-avond

## The review of chip dumping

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
review-empty = Aan de cashtafels zijn geen fiches van eigenaar gewisseld.
review-player-struck = { $name } is uit dit seizoen geschrapt
review-table-struck = Een tafel die ze deelden is geschrapt, en die handen zitten nog in deze som
review-hands-struck = Al geschrapt: { $count } van deze handen

## Points

ask-points = **{ $season }** is afgesloten. De punten van { $name } toch met { $points } aanpassen? Een geplaatst podium blijft staan.
ask-points-table = **{ $season }** is afgesloten. De punten toch opnieuw berekenen, zoals hieronder? Andere seizoenen en een geplaatst podium blijven zoals ze zijn.
done-points = { $name } krijgt { $points } in seizoen { $season }. Het staat in het logboek.
points-unlisted =
    { $why ->
        [ban] Deze speler is verbannen en staat dus niet op de ranglijst. De punten verschijnen na `/dealer unban`.
       *[strike] Deze speler is uit dat seizoen geschrapt en staat dus niet op de ranglijst. De punten verschijnen als je dat ongedaan maakt, bij **Geschrapt** in `/dealer league`.
    }
button-points-table = Punten per plaats
points-whose = Punten geven of aftrekken voor…
points-changed = { $name } krijgt { $points } in dit seizoen. Het staat in het logboek en is op de ranglijst gemarkeerd.
box-points-table = Voor dit hele seizoen; leeg is de formule
box-points = Punten, met een min om af te trekken
box-points-for = Punten voor { $name }
