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
        [ban] Spilleren er utestengt og står derfor ikke i tabellen. Poengene vises etter `/dealer unban`.
       *[strike] Spilleren er strøket fra den sesongen og står derfor ikke i tabellen. Poengene vises når du angrer det, under **Strykninger** i `/dealer league`.
    }
zone-ends-season = Måneden er allerede over i { $zone }, så sesongen avsluttes nå hvis du bytter til den tidssonen. Skal den spilles ferdig, kan du bytte i morgen.

log-poker-channel-deleted =
    { $left ->
        [0] Den siste pokerkanalen ble slettet, så nå kan bord åpnes i alle kanaler. Velg en ny med `/dealer setup`.
       *[other] En pokerkanal ble slettet, og er tatt av listen.
    }
log-league-channel-deleted =
    { $left ->
        [0] Ligaens siste kanal ble slettet. Resultatene derfra står, og fra nå av teller alle kanaler. Velg en ny med `/dealer league`.
       *[other] En av ligaens kanaler ble slettet. Resultatene derfra står.
    }
log-podium-moved = Kanalen for pallen ble slettet, så nå legges den ut i { $channel }.
log-podium-homeless = Kanalen for pallen ble slettet. Ingen pall legges ut før du velger en pokerkanal, eller en egen kanal med `/dealer league`.
log-host-role-deleted = Vertsrollen ble slettet, så bare administratorer kan være verter. Velg en ny med `/dealer hosts`.
log-ping-role-deleted = Rollen som fikk beskjed om arrangementet i { $channel }, ble slettet, så nå varsles ingen rolle.
log-name-removed =
    Et medlem ble glemt, og navnet er byttet ut med «…» i { $count ->
        [one] én tittel eller begrunnelse
       *[other] { $count } titler eller begrunnelser
    }. Alle sesonger kan få nytt navn i `/dealer league`.

setup-channel-is = Pokerkanal: { $names }
setup-hosts-are = Vertsrolle: { $names }
setup-ready-forum = Klubben er klar. Spillerne lager et innlegg i { $channel } og skriver `/join` der, eller `/practice` for å lære.
trial-forum-post = Lage et innlegg i forumet
trial-lacks = Jeg mangler tillatelsen **{ $permissions }** der.
trial-dms-closed = Du tar ikke imot DM fra denne serveren. Slike spillere ser kortene på plassen sin.
permission-attach-files = Legg ved filer
