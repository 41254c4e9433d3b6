### Which event is meant, what a step would do to it, and what it did.

which-join =
    { $count ->
        [one] Dit is wel open:
       *[other] Aan welk wil je meedoen?
    }
button-which-join = Meedoen aan { $name }
which-leave = Welk wil je verlaten?
button-which-leave = { $name } verlaten
which-standings = Welk wil je zien?
button-which-standings = { $name } tonen
which-start = Welk moet nu beginnen?
button-which-start = { $name } starten
which-cancel = Welk wil je afgelasten?
button-which-cancel = { $name } afgelasten
which-finish = Welk moet nu eindigen?
button-which-finish = { $name } beëindigen
which-pause = Wat wil je pauzeren?
button-which-pause = { $name } pauzeren
which-resume = Wat moet verdergaan?
button-which-resume = { $name } hervatten
which-kick = Waar wil je de speler uit verwijderen?
button-which-kick = Verwijderen uit { $name }
the-table-here = de tafel hier
event-or-cash = Bedoel je een evenement in dit kanaal, of een cashtafel?
you-are-entered = Daarvoor sta je al ingeschreven.
button-sit-at-table = Aan de tafel hier zitten
button-open-cash-table = Cashtafel openen
changed-meanwhile = ⚠️ Dit is veranderd sinds de vraag, dus er is nog niets gebeurd.
ask-start = { $name } nu starten, met { $count } spelers?
start-is-early = Het staat gepland voor { $when }, en de deelnemers verwachten het dan.
done-start = { $name } is begonnen, met { $count } spelers.
ask-cancel = { $name } afgelasten?
done-cancel = { $name } is afgelast.
refund-entries =
    { $count ->
        [0] Niemand heeft betaald om mee te doen.
        [one] Eén buy-in van { $amount } gaat terug naar de portemonnee.
       *[other] { $count } buy-ins van { $amount } gaan terug naar de portemonnees.
    }
refund-added =
    { $amount ->
        [one] Het toegevoegde fiche gaat naar niemand.
       *[other] De { $amount } toegevoegde fiches gaan naar niemand.
    }
series-goes-on = Het volgende begint { $when }.
ask-finish = { $name } nu beëindigen?
finish-refunds = Er is nog geen hand klaar, dus er zijn geen plaatsen, prijzen of punten.
finish-pays = Lopende handen vervallen. De stacks bepalen de plaatsen, en de overige prijzen worden verdeeld volgens het Independent Chip Model:
finish-after-all-in = ⚠️ Een all-in wordt eerst uitgespeeld en telt mee, dus de bedragen staan nog niet vast. Vraag het na die hand opnieuw om ze te zien.
done-finish = { $name } is afgelopen, en dit is betaald:
share-of-prizes =
    { $stack } { $stack ->
        [one] fiche
       *[other] fiches
    } → **{ $amount }**
shares-of-the-rest = De overige { $count }: van { $most } tot { $least } elk
keep-own-bounty = Wie nog meedoet, houdt ook de eigen bounty van { $amount }.
ask-quit = { $name } voorgoed verlaten?
quit-or-sit-out = Gebruik `/sitout` om even weg te gaan.
ask-remove = { $name } uit { $event } zetten?
done-remove = { $name } is uit { $event } gezet.
leaving-refunds = De buy-in van { $amount } gaat terug naar de portemonnee.
leaving-ends-it = Daarmee eindigt het zonder dat er een hand klaar is, dus elke buy-in wordt terugbetaald.
leaving-in-a-hand = De lopende hand telt eerst nog mee, met een fold als er nog een beurt komt.
leaving-lowest-place = Dat geeft de laagste open plaats. De fiches gaan uit het spel, en de buy-in wordt niet terugbetaald.
leaving-place =
    { $prize ->
        [0] Dat is plaats { $place } van { $count }, zonder prijs. De fiches gaan uit het spel.
       *[other] Dat is plaats { $place } van { $count }, met een prijs van { $prize }. De fiches gaan uit het spel.
    }
leaving-place-or-better =
    { $prize ->
        [0] Tenzij die hand het verbetert, is dat plaats { $place } van { $count }, zonder prijs en zonder terugbetaling.
       *[other] Tenzij die hand het verbetert, is dat plaats { $place } van { $count }, met een prijs van { $prize }.
    }
