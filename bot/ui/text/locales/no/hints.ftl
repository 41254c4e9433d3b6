choice-level-expert = Ekspert

## Hints. $why is a motive, or what outweighs the figures. Each line must be short enough for a phone.

hint-advice = 💡 { $action }: { $why }
hint-chance = { $percent ->
    [0] Du kan ikke vinne en showdown
    [100] Du vinner helt sikkert
   *[other] Vinnersjansen din er omtrent **{ $percent }{"\u00A0"}%**
}
hint-share = { $percent ->
    [0] Du kan ikke vinne en showdown
    [100] Du vinner helt sikkert alt
   *[other] Andelen din er omtrent **{ $percent }{"\u00A0"}%**
}
hint-odds = { $chance }; pottoddsen krever { $needed }{"\u00A0"}%.
hint-even-share = { $chance }; en lik andel er { $even }{"\u00A0"}%.
hint-mix = Eksperten varierer: { $actions }
hint-no-expert = Dette spillet har ingen ekspert. Dette er et grovt anslag.
hint-frequency = { $action } ({ $percent }{"\u00A0"}%)
motive-value = du vinner minst din andel, så bygg potten.
motive-pressure = du ligger ikke langt bak, og kan vinne med en gang.
motive-steal = du vinner anten ofte nok.
motive-bluff = en bløff, for en bedre hånd kan kaste seg.
motive-semi-bluff = du har en levende draw, og kan vinne med en gang.
motive-odds = prisen er god.
motive-draw = prisen er god, og drawen din lever.
motive-free-card = det er gratis, og det gir lite å satse.
motive-forced = du må, og du trenger ikke betale mer.
motive-weak-start = denne starten vinner for sjelden.
motive-dead-cards = for mange av kortene du trenger, er ute.
motive-behind = prisen er for høy.
motive-drives-out = det kan jage ut dem som ikke er all-in.
motive-unbeatable = ingenting slår deg, så be om mer.
motive-sure-share = det du sikkert vinner, dekker prisen.
motive-too-good-to-fold = hånden er for god til å kastes til denne prisen.
motive-beaten = de åpne kortene slår deg for sikkert.
outweighed-later-bets = billig nå, men innsatsene som kommer, koster for mye.
outweighed-others-to-act = prisen ser god ut, men andre har tur etter deg.
outweighed-survival = prisen er god, men stacken din betyr mer.
outweighed-later-winnings = oddsen er for dårlig, men senere innsatser og kast veier opp.
outweighed-others-may-join = oddsen er for dårlig, men andre kan kaste seg eller øke potten.
outweighed-keeps-rivals-in = du leder trolig, men slik blir dårligere hender med.
outweighed-only-better-calls = du leder trolig, men få dårligere hender betaler mer.
outweighed-estimate = mot oddsen, som bare er et anslag.

## The review of a hand. A hint follows these lines.

review-none = 🔎 { $by ->
    [expert] Eksperten
   *[general] Datamaskinen
} ville spilt denne hånden omtrent likt, i hvert fall av og til.
review-spot = 🔎 { $street }: dine `{ $cards }` mot `{ $board }`
review-action = { $origin ->
    [chosen] Du valgte { $action }
    [timed-out] Tiden din gikk ut, så dealeren spilte { $action }
    [away] Du var borte, så dealeren spilte { $action }
   *[unrecorded] Trekket ditt ble { $action }
}, med { $pot } i potten.
review-advice = { $by ->
    [expert] Eksperten
   *[general] Datamaskinen
}:
review-size = { $by ->
    [expert] Eksperten
   *[general] Datamaskinen
} velger et annet beløp:
button-review = Se tilbake
