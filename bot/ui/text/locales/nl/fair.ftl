### /fair, cuts, and the proof of a deal in /history

command-fair = Controleer of er eerlijk wordt gedeeld, coupeer de kaarten en bekijk je geluk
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

refused-cut-too-late = Die kaarten zijn niet meer de volgende, dus je tekst is niet gebruikt. Dit is het volgende zegel: tik opnieuw op Couperen.
refused-cuts-changed = Er is gecoupeerd sinds je dit te zien kreeg, dus jij hebt daarna nog niet gecoupeerd. Bewaar de nieuwe hashes hieronder en tik opnieuw op Couperen.
refused-cut-length = De tekst moet 1 tot { $most } zichtbare tekens hebben. Tik op **Couperen** en probeer het opnieuw.
refused-too-many-cuts = Deze kaarten zijn { $most } keer gecoupeerd, en dat is de limiet. Typ na het delen `/fair` om de volgende te couperen.
refused-waiting-to-cut = Alleen wie aan tafel zit, kan couperen, en je staat op de wachtlijst. Typ `/fair` zodra je een plaats hebt.
refused-no-practice-hand = Aan deze tafel is nog geen oefenhand afgelopen. Typ daarna opnieuw `/fair`.
