### Proposing at a final table to share the prizes.

refused-no-proposal-now =
    { $why ->
        [nothing] Dit toernooi heeft geen prijzen om te delen.
        [entries] Een deal moet wachten tot de inschrijving sluit, want eerder staan de prijzen niet vast.
        [open] Er is al een deal voorgesteld. Beantwoord die.
       *[early] Een deal kan aan de finaletafel worden voorgesteld, als er een hand is gespeeld.
    }
refused-proposed-just-now = De vorige deal ging niet door. Een nieuwe kan als er een speler afvalt, of na nog { $minutes } min spelen.
refused-proposal-closed =
    { $why ->
        [paused] Het spel is gepauzeerd. De stemming opent weer als het verdergaat.
       *[over] Die stemming is niet open.
    }
refused-not-in-the-proposal = Alleen wie nog meedoet, mag stemmen.
button-propose = Deal voorstellen
button-do-propose = Voorstellen
button-agree = Akkoord
button-agree-to = Akkoord, voor { $amount }
button-play-on = Nee, doorspelen
ask-propose = 🤝 Voorstellen om te stoppen en de prijzen op basis van de stacks te verdelen? Met de stacks na de laatste hand krijgt ieder:
deal-how = Iedereen moet binnen { $seconds } seconden ja zeggen, tussen twee handen. Je voorstel is je ja, tenzij de stacks eerst veranderen.
deal-keeps-bounty = Ieder houdt ook de eigen bounty van { $amount }.
deal-proposed = De stemming is open, op elke plaats.
deal-after-the-hand = De stemming opent als deze hand voorbij is, met de stacks van dat moment.
deal-after-the-pause = De stemming opent na de pauze, zodra er geen hand meer loopt.
deal-made = Iedereen is akkoord. Je prijs van { $amount } zit in je portemonnee.
news-no-deal = Niet iedereen ging akkoord met de deal, dus het spel gaat door.
ping-vote = { $mention } Er is een deal voorgesteld, en je antwoord is nodig.
