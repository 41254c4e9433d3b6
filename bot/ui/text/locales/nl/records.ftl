### /history, /stats, /results, /fair and /privacy.

## /stats

stats-tournaments = Toernooien
stats-finishes = Gespeeld { $events } · gewonnen { $wins } · in de prijzen { $cashes }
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

## /history

history-title = Je laatste handen
history-download =
    { $count ->
        [one] De hand
       *[other] Je laatste { $count } handen (hoogstens { $most } per download)
    } in PHH-formaat, met `??` voor de kaarten die je niet hebt gezien.
button-download = Downloaden
button-my-hands = Mijn handen
history-damaged = Weggelaten omdat ze beschadigd zijn: { $count }.
button-share = Delen
shared-by = Gedeeld door { $name }, met de kaarten die iedereen zag.
history-practice = Je laatste oefenhanden

## /privacy

privacy-title = Je gegevens
privacy-stored =
    Voor elke server waarop je speelt, bewaart de bot je Discord-ID, weergavenaam en taal, of hij je een DM kan sturen, op welke oproepen je staat, wanneer hij je voor het laatst voor een spel pingde, je voorkeuren, aanmeldingen en uitslagen, je fiches en de overboekingen daarvan, je handen met alle kaarten (van het oefenen alleen de laatste paar), wat je typt om te couperen, en wat beheerders hebben gewijzigd. Hij kan de chat niet lezen.
    Andere leden, ook beheerders, zien nooit de dichte kaarten die je aan tafel hebt gefold of gemuckt. In het spel van de dag heeft iedereen dezelfde kaarten, en is jouw spel achteraf te zien. De eigenaar van de bot kan de database lezen.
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
button-do-forget = Vergeet mij voorgoed

## /fair, cuts, and the proof of a deal

button-cut = Couperen
fair-title = Eerlijk gedeeld
fair-how =
    1. De kaarten worden voor elke hand geschud en **verzegeld**. Maak een screenshot van het zegel: daarna kan geen kaart die je ziet worden verwisseld zonder het te breken.
    2. Tik op **Couperen** en typ iets onvoorspelbaars. Dat herschikt alle kaarten, dus wie als laatste coupeert, kan nagaan dat niemand de volgorde heeft gekozen.
    3. Na de hand controleert `/history` de kaarten die je zag aan de hand van het zegel. Gefolde kaarten blijven geheim voor de andere spelers.
    -# De eigenaar van de bot kan de kaarten nog steeds lezen, en couperen legt niet vast wie er meespeelt.
fair-no-table = Er is geen tafel in dit kanaal, dus er valt niets te couperen. Open er een met `/join` of `/practice`.
fair-next-seal = Het zegel van de volgende hand
fair-uncut = Nog niemand heeft gecoupeerd. Dat kan tot er wordt gedeeld.
fair-cut-by = ✂️ Gecoupeerd door { $names }
fair-cut-hashes = Bewaar voor het couperen deze hashes bij het zegel: { $hashes }
fair-deck = Kaarten { $fingerprint }
fair-next-deck = Volgende kaarten { $fingerprint }
fair-undealt-deck = Kaarten { $fingerprint } zijn verzegeld en nooit gedeeld
fair-cutter-left = iemand die weg is
fair-another-player = Een andere speler
fair-your-cut = Je coupeerde met: { $text }
fair-not-last = Iemand heeft na jou gecoupeerd. Coupeer opnieuw om de laatste te zijn.
fair-on-the-panel = Het paneel hoort deze kaarten aan iedereen te tonen als { $fingerprint }. Dat verandert als iemand coupeert.
fair-you-cut = Je hebt de kaarten voor de volgende hand gecoupeerd.
fair-running = Hand #{ $number }, nu bezig
fair-last-hand = Laatste oefenhand, #{ $number }
fair-form-title = De kaarten couperen
fair-form-label = Typ wat je wilt (hooguit { $most } tekens)
fair-form-example = Iets wat niemand kan raden. Anderen kunnen het na de hand lezen.
fair-seal = Zegel { $seal }
fair-checks-out = ✅ De kaarten die je zag, passen bij het zegel, volgens de controle van de bot zelf.
fair-fails = ⚠️ De gedeelde kaarten kloppen niet: wat is opgeslagen, past niet bij het zegel. `/privacy` zegt waar je het kunt melden.
fair-no-proof = Van deze hand is er geen bewijs van het delen.
fair-nobody-cut = Voor deze hand heeft niemand gecoupeerd, dus niets toont aan dat er willekeurig is geschud.
fair-last-cut = { $name } coupeerde als laatste. Alleen wie die tekst typte, kan weten dat niemand de volgorde heeft gekozen.
fair-last-cut-erased = ⚠️ { $name } coupeerde als laatste, maar de tekst ontbreekt. Zo ziet het eruit bij een vergeten speler, maar ook als er stiekem is gecoupeerd om de kaarten te kiezen.
fair-cuts = Gecoupeerd
fair-cut-with = ✂️ { $name }: { $text }
fair-cut-erased = ✂️ { $name } (geen tekst)
fair-voided-hands = Ongeldig verklaard, met alle inzetten terug: { $numbers }
fair-download = Oefenhand #{ $number } met het bewijs. `stud-dealer verify` controleert het op je eigen computer.
fair-how-to-verify = `stud-dealer verify` controleert het bewijs van het delen op je eigen computer.

## Luck

luck-title = Je geluk
luck-no-hands = Je hebt op deze server nog geen hand uitgespeeld. Oefenen telt niet mee.
luck-busy = Dat kan nu even niet worden berekend. Probeer `/fair` over een minuut opnieuw.
luck-starts =
    Goede starthanden: **{ $got }** in { $count ->
        [one] { $count } hand
       *[other] je laatste { $count } handen
    }. Verwacht: { $expected }.
luck-all-ins =
    All-ins gewonnen: **{ $got }** van { $count }. Verwacht: { $expected }.
luck-no-all-ins = Nog geen all-ins waarbij er nog kaarten moesten komen.
luck-ordinary = Dat is heel gewoon.
luck-notable =
    Een beetje { $side ->
        [lucky] geluk: ongeveer 1 op de { $players } spelers doet het zo goed of beter.
       *[unlucky] pech: ongeveer 1 op de { $players } spelers doet het zo slecht of slechter.
    }
luck-unusual =
    Ongewoon veel { $side ->
        [lucky] geluk: ongeveer 1 op de { $players } spelers doet het zo goed of beter.
       *[unlucky] pech: ongeveer 1 op de { $players } spelers doet het zo slecht of slechter.
    }
luck-extreme =
    Extreem veel { $side ->
        [lucky] geluk: minder dan 1 op de { $players } spelers doet het zo goed.
       *[unlucky] pech: minder dan 1 op de { $players } spelers doet het zo slecht.
    }
luck-basis = Een goede start is een paar of beter waar hoog wint, drie verschillende kaarten van aas tot en met 8 waar laag wint, en een van beide waar ze allebei winnen. Een kaart die altijd joker is, maakt een paar. Een gedeelde pot telt als een deel van een winst.

## /results

button-csv = Spreadsheet
button-run-again = Herhalen
results-cash-game = Cashgame
results-chips = ingekocht { $bought } · uitbetaald { $cashed }
results-on-the-table = { $amount } nog op tafel
results-prize = prijs { $amount }
results-uncounted = Deze punten tellen niet mee in de competitie.
results-others = Andere avonden en toernooien
results-later = ‹ Later
results-earlier = Eerder ›

## Stepping through a finished hand

button-step-through = Stap voor stap
study-practice-hand = Oefenhand #{ $number }
review-no-decision = 🔎 Je hoefde in deze hand niets te beslissen.

## Leaks

button-leaks = Zwakke plekken
leaks-title = Zwakke plekken
leaks-working = ⏳ Bezig met { $count ->
    [one] je ene hand
   *[other] je laatste { $count } handen
}…
leaks-basis = { $count ->
    [one] Eén hand
   *[other] { $count } recente handen
}, naast de expert aan even grote tafels. Of je ze won of verloor, telt niet.
leaks-too-few = Te weinig handen om te zeggen hoe je speelt: { $count } tot nu toe, en er zijn er { $needed } nodig.
leaks-plays = Speelt de derde straat
leaks-raises = Verhoogt op de derde straat
leaks-showdowns = Gaat naar de showdown
leaks-folds = Foldt op een inzet
leaks-rate = { $what }: { $own } · expert { $expert }
leaks-rate-too-few = { $what }: te weinig om iets te zeggen
leaks-marks = ▲ en ▼ staan bij een verschil dat te groot is voor toeval.
leaks-without-expert = Weggelaten omdat het spel geen expert heeft: { $count }.
leaks-absent = Weggelaten omdat de dealer voor je moest spelen: { $count }.
leaks-doubts = Twijfelachtigste keuzes
leaks-doubt = { $street }: { $action } · expert: { $advice }
leaks-no-doubts = De expert zou deze handen ongeveer zo gespeeld hebben.
