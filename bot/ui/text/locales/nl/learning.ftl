### Learning at a practice table. Most of it stands on a seat, so keep it short.

prompt-tap = Tik op **Volgende hand ›** als je zover bent.
closed-practice-idle = De oefentafel is gesloten omdat er niet werd gespeeld. Typ /practice om opnieuw te spelen.
button-hand-ranks = Rangorde
button-lessons-off = Uitleg uit
button-lessons-on = Leg het weer uit
lessons-off = De uitleg staat uit. Met `/prefs` haal je hem terug.
lessons-on = Je plaats aan een oefentafel legt elke stap uit, tot je een showdown hebt gezien. Een nieuw oefentoernooi heeft geen uitleg.
lesson-ante = { $amount ->
    [0] Alleen jij ziet je dichte kaarten.
   *[other] Iedereen betaalde { $amount } **ante**.
}
lesson-bring-in = { $who ->
    [you] Jij toont de zwakste kaart en opent: **bring-in** { $amount }.
   *[other] De zwakste open kaart opent: **bring-in** { $amount }.
}
lesson-no-bring-in = Niemand hoeft hier in te zetten: de beste open kaart begint.
lesson-round = De volgende kaart komt als iedereen de inzet heeft geëvenaard of gefold.
lesson-street = **{ $street }:** nog een open kaart. De beste open kaarten beginnen.
lesson-big-bets = **{ $street }:** nog een open kaart. Inzetten zijn nu { $amount }.
lesson-last-street = **{ $street }:** de laatste kaart, { $face ->
    [up] open
   *[down] dicht
}. Na deze inzetronde volgt de showdown.
lesson-run-out = Niemand kan nog inzetten, dus de rest wordt met open handen gedeeld.
lesson-folded = Folden kost niets extra, maar je geeft deze pot op.
lesson-showdown = **Showdown:** { $aim }.
lesson-no-showdown = Op één na heeft iedereen gefold, dus er is geen showdown.
