### Learning at a practice table. Most of it stands on a seat, so keep it short.

prompt-tap = Trykk på **Neste hånd ›** når du er klar.
closed-practice-idle = Øvingsbordet stengte fordi ingen spilte. Skriv /practice for å spille igjen.
button-hand-ranks = Rangering
button-lessons-off = Skjul råd
button-lessons-on = Lær meg på nytt
lessons-off = Rådene er slått av. Du får dem tilbake med `/prefs`.
lessons-on = Plassen din ved et øvingsbord forklarer hvert steg, til du har sett en showdown. En ny øvingsturnering gir ingen råd.
lesson-ante = { $amount ->
    [0] Bare du ser de skjulte kortene dine.
   *[other] Alle betalte **ante** på { $amount }.
}
lesson-bring-in = { $who ->
    [you] Du viser svakest kort, og må åpne: **bring-in** { $amount }.
   *[other] Svakeste åpne kort må åpne: **bring-in** { $amount }.
}
lesson-no-bring-in = Ingen trenger å satse her: beste åpne kort begynner.
lesson-round = Neste kort kommer når alle har matchet innsatsen eller kastet seg.
lesson-street = **{ $street }:** ett åpent kort til. Beste åpne kort begynner.
lesson-big-bets = **{ $street }:** ett åpent kort til. Innsatsene er nå { $amount }.
lesson-last-street = **{ $street }:** siste kort, { $face ->
    [up] åpent
   *[down] skjult
}. Etter denne budrunden er det showdown.
lesson-run-out = Ingen kan satse mer, så resten deles ut med åpne hender.
lesson-folded = Å kaste seg koster ikke mer, men du gir opp denne potten.
lesson-showdown = **Showdown:** { $aim }.
lesson-no-showdown = Alle unntatt én kastet seg, så det blir ingen showdown.
