### Mending the league's records, and what is done when a channel, a role or a name goes.

league-closed = Dit seizoen is afgesloten en houdt de regels die het had.
league-other-season = Een ander seizoen…
league-deleted-channels =
    { $count ->
        [one] Ook wat er is gespeeld in een inmiddels verwijderd kanaal telt mee.
       *[other] Ook wat er is gespeeld in { $count } inmiddels verwijderde kanalen telt mee.
    }
ask-points = **{ $season }** is afgesloten. De punten van { $name } toch met { $points } aanpassen? Een geplaatst podium blijft staan.
done-points = { $name } krijgt { $points } in seizoen { $season }. Het staat in het logboek.
points-unlisted =
    { $why ->
        [ban] Deze speler is verbannen en staat dus niet op de ranglijst. De punten verschijnen na `/dealer unban`.
       *[strike] Deze speler is uit dat seizoen geschrapt en staat dus niet op de ranglijst. De punten verschijnen als je dat ongedaan maakt, bij **Geschrapt** in `/dealer league`.
    }
zone-ends-season = In { $zone } is de maand al voorbij, dus met die tijdzone sluit het seizoen nu. Wil je het laten uitspelen, wijzig de tijdzone dan morgen.
