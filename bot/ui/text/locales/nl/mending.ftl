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

log-poker-channel-deleted =
    { $left ->
        [0] Het laatste pokerkanaal is verwijderd, dus tafels kunnen nu in elk kanaal worden geopend. Kies een nieuw kanaal met `/dealer setup`.
       *[other] Een pokerkanaal is verwijderd en staat niet meer op de lijst.
    }
log-league-channel-deleted =
    { $left ->
        [0] Het laatste kanaal van de competitie is verwijderd. De uitslagen blijven staan, en vanaf nu telt elk kanaal mee. Kies een nieuw kanaal met `/dealer league`.
       *[other] Een kanaal van de competitie is verwijderd. De uitslagen blijven staan.
    }
log-podium-moved = Het kanaal voor het podium is verwijderd, dus het komt nu in { $channel }.
log-podium-homeless = Het kanaal voor het podium is verwijderd. Er komt geen podium tot je een pokerkanaal kiest, of een eigen kanaal met `/dealer league`.
log-host-role-deleted = De hostrol is verwijderd, dus alleen beheerders kunnen hosten. Kies een nieuwe met `/dealer hosts`.
log-ping-role-deleted = De rol die bericht kreeg over het evenement in { $channel } is verwijderd, dus nu krijgt geen rol bericht.
log-name-removed =
    Een lid is vergeten, en de naam is vervangen door ‘…’ in { $count ->
        [one] één titel of reden
       *[other] { $count } titels of redenen
    }. Elk seizoen kan een andere naam krijgen in `/dealer league`.

setup-channel-is = Pokerkanaal: { $names }
setup-hosts-are = Hostrol: { $names }
setup-ready-forum = Je club is klaar. Spelers maken een post in { $channel } en typen daar `/join`, of `/practice` om het te leren.
trial-forum-post = Een post in het forum maken
trial-lacks = Ik mis daar de machtiging **{ $permissions }**.
trial-dms-closed = Je ontvangt geen DM’s van deze server. Zulke spelers zien hun kaarten op hun plaats.
permission-attach-files = Bestanden bijvoegen
