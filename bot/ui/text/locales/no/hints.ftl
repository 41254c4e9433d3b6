choice-level-expert = Ekspert

## Hints. $why is a motive, or what outweighs the figures. Each line must be short enough for a phone.

hint-advice = 💡 { $action }: { $why }
hint-chance = Vinnersjansen din er omtrent **{ $percent }{"\u00A0"}%**.
hint-odds = Vinnersjansen din er omtrent **{ $percent }{"\u00A0"}%**; pottoddsen krever { $needed }{"\u00A0"}%.
hint-even-share = Vinnersjansen din er omtrent **{ $percent }{"\u00A0"}%**; en lik andel er { $even }{"\u00A0"}%.
hint-mix = Eksperten varierer: { $actions }
hint-frequency = { $action } ({ $percent }{"\u00A0"}%)
motive-value = du vinner minst din andel, så bygg potten.
motive-pressure = du ligger ikke langt bak, og kan vinne med en gang.
motive-steal = du vinner anten ofte nok.
motive-bluff = en bløff, for en bedre hånd kan kaste seg.
motive-semi-bluff = du har et levende drag, og kan vinne med en gang.
motive-odds = prisen er god.
motive-draw = prisen er god, og draget ditt lever.
motive-free-card = det er gratis, og det gir lite å satse.
motive-forced = du må, og du trenger ikke betale mer.
motive-weak-start = disse tre kortene vinner for sjelden.
motive-dead-cards = for mange av kortene du trenger, er ute.
motive-behind = prisen er for høy.
outweighed-later-bets = billig nå, men innsatsene som kommer, koster for mye.
outweighed-others-to-act = prisen ser god ut, men andre skal handle etter deg.
outweighed-survival = prisen er god, men stacken din betyr mer.
outweighed-later-winnings = oddsen er for dårlig, men senere innsatser og kast veier opp.
outweighed-others-may-join = oddsen er for dårlig, men andre kan kaste seg eller øke potten.
outweighed-keeps-rivals-in = du leder trolig, men slik blir dårligere hender med.
outweighed-estimate = sjansen er bare et anslag, og eksperten velger motsatt.

## The review of a hand. A hint follows these lines.

review-none = 🔎 Eksperten ville tatt alle valgene dine, i hvert fall av og til.
review-spot = 🔎 { $street }: dine `{ $cards }` mot `{ $board }`
review-chosen = Du valgte { $action }, med { $pot } i potten. Eksperten:
button-review = Se tilbake
