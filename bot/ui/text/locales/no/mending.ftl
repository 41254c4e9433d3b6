### Mending the league's records, and what is done when a channel, a role or a name goes.

league-closed = Denne sesongen er avsluttet, og beholder reglene den hadde.
league-other-season = En annen sesong …
league-deleted-channels =
    { $count ->
        [one] Det samme gjør spill i en kanal som nå er slettet.
       *[other] Det samme gjør spill i { $count } kanaler som nå er slettet.
    }
ask-points = **{ $season }** er avsluttet. Vil du likevel endre poengene til { $name } med { $points }? En pall som er lagt ut, blir stående.
done-points = { $name } får { $points } i sesong { $season }. Det står i loggen.
points-unlisted =
    { $why ->
        [ban] Spilleren er utestengt og står derfor ikke på tabellen. Poengene vises etter `/dealer unban`.
       *[strike] Spilleren er strøket fra den sesongen og står derfor ikke på tabellen. Poengene vises når du angrer det, under **Strykninger** i `/dealer league`.
    }
zone-ends-season = Måneden er allerede over i { $zone }, så sesongen avsluttes nå hvis du bytter til den tidssonen. Skal den spilles ferdig, kan du bytte i morgen.
