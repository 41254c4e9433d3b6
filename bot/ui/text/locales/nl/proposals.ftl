### Proposing at a final table to share the prizes.

refused-no-proposal-now =
    { $why ->
        [nothing] Dit toernooi heeft geen prijzen om te delen.
        [entries] Een deal moet wachten tot de inschrijving sluit, want eerder staan de prijzen niet vast.
        [open] Er is al een deal voorgesteld. Beantwoord die.
       *[early] Een deal kan aan de finaletafel worden voorgesteld, als er een hand is gespeeld.
    }
refused-proposed-just-now = De vorige deal ging niet door. Een nieuwe kan als er een speler afvalt, of na nog { $minutes } min spelen.
refused-proposal-closed = Die stemming is niet open.
refused-not-in-the-proposal = Alleen wie nog meedoet, mag stemmen.
