choice-level-expert = Expert

## Hints. $why is a motive, or what outweighs the figures. Each line must be short enough for a phone.

hint-advice = 💡 { $action }: { $why }
hint-chance = Je winkans is ongeveer **{ $percent }%**.
hint-odds = Je winkans is ongeveer **{ $percent }%**; de pot odds vragen { $needed }%.
hint-even-share = Je winkans is ongeveer **{ $percent }%**; een gelijk deel is { $even }%.
hint-mix = De expert wisselt af: { $actions }
hint-frequency = { $action } ({ $percent }%)
motive-value = je wint minstens je deel, dus bouw de pot op.
motive-pressure = je ligt niet ver achter, en wint misschien meteen.
motive-steal = je wint de antes vaak genoeg.
motive-bluff = een bluf, want een betere hand kan folden.
motive-semi-bluff = je hebt een levende draw, en wint misschien meteen.
motive-odds = de prijs is goed.
motive-draw = de prijs is goed, en je draw leeft nog.
motive-free-card = het is gratis, en inzetten levert weinig op.
motive-forced = het moet, en meer betalen hoeft niet.
motive-weak-start = deze drie kaarten winnen te zelden.
motive-dead-cards = te veel kaarten die je nodig hebt, zijn al weg.
motive-behind = de prijs is te hoog.
outweighed-later-bets = nu goedkoop, maar de latere inzetten kosten te veel.
outweighed-others-to-act = de prijs lijkt goed, maar anderen komen nog aan de beurt.
outweighed-survival = de prijs is goed, maar je stack telt zwaarder.
outweighed-later-winnings = de odds zijn te laag, maar latere inzetten en folds maken dat goed.
outweighed-others-may-join = de odds zijn te laag, maar anderen kunnen folden of de pot vergroten.
outweighed-keeps-rivals-in = je ligt waarschijnlijk voor, maar zo blijven slechtere handen erin.
outweighed-estimate = de kans is maar een schatting, en de expert kiest andersom.

## The review of a hand. A hint follows these lines.

review-none = 🔎 De expert zou al je keuzes ook maken, in elk geval af en toe.
review-spot = 🔎 { $street }: jouw `{ $cards }` tegen `{ $board }`
review-chosen = Je koos { $action }, met { $pot } in de pot. De expert:
button-review = Terugblik
