### /history, /stats, /leaderboard and /privacy

history-title = Je laatste handen
history-download =
    { $count ->
        [one] De hand
       *[other] Je laatste { $count } handen (hoogstens { $most } per download)
    } in PHH-formaat, met `??` voor de kaarten die je niet hebt gezien.
button-download = Downloaden
button-my-hands = Mijn handen

stats-title = Statistieken van { $name }
stats-all-games = Alle spellen
stats-entered =
    Gaat op de { $street ->
        [2] tweede
        [3] derde
       *[other] eerste
    } straat mee in { $percent }% van de handen
stats-entered-means = Meegaan is callen of verhogen. Een bring-in of een check telt niet, al kan de hand dan nog wel de showdown halen.
stats-showdowns = Haalt de showdown in { $percent }% van de handen
stats-showdowns-won = Wint { $percent }% van de showdowns
stats-biggest-pot = Grootste gewonnen pot: { $amount }
stats-chart = Nettowinst van { $name }
stats-chart-alt = { $title }, van { $first } tot { $last }. Hoogste punt { $highest }, laagste punt { $lowest }, nu { $net }.

leaderboard-tonight = Vanavond (sinds { $since })
leaderboard-season = Seizoen { $season }
leaderboard-all-time = Sinds het begin
leaderboard-empty = In deze periode tellen geen handen mee.
leaderboard-basis = Op nettowinst aan tafel. Gekregen fiches, top-ups en oefenhanden tellen niet mee.

privacy-title = Je gegevens
privacy-stored =
    Voor elke server waarop je speelt, bewaart de bot je Discord-ID, weergavenaam en taal, of hij je een DM kan sturen, wanneer een oproep je voor het laatst pingde, je voorkeuren, aanmeldingen en uitslagen, je fiches en de overboekingen daarvan, je handen met alle kaarten (van het oefenen alleen de laatste paar), wat je typt om te couperen, en wat beheerders hebben gewijzigd. Hij kan de chat niet lezen.
    Andere leden, ook beheerders, zien nooit de dichte kaarten die je hebt gefold of gemuckt. De eigenaar van de bot kan de database lezen.
    De gegevens van een server worden { $days } dagen nadat de bot daar is verwijderd gewist. Fiches zijn gratis en niets waard.
privacy-contact = Meld een probleem bij de eigenaar van de bot: { $contact }
privacy-download = Dit is er op deze server over je opgeslagen. Tijden staan in Unix-seconden. De kaarten krijg je met **Download mijn handen**.
button-my-data = Download mijn gegevens
button-my-hands-file = Download mijn handen
button-forget-me = Vergeet mij
ask-forget =
    Wil je op deze server vergeten worden? Je ID en naam worden voorgoed gewist. Je verliest wat er in je portemonnee zit ({ $wallet }), je geschiedenis en je plaats in dit seizoen. Bij oude handen, uitslagen en afgesloten seizoenen staat ‘Voormalige speler’.
    Er blijft een vingerafdruk achter die met een geheime sleutel is gemaakt, alleen zodat je geen tweede starttegoed of extra top-up krijgt, en een verbanning of schrapping uit dit seizoen blijft gelden.
forgotten = Je bent op deze server vergeten. Berichten die al in Discord staan, blijven zoals ze zijn.
history-damaged = Weggelaten omdat ze beschadigd zijn: { $count }.
