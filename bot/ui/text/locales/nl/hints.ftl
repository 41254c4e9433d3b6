choice-level-expert = Expert

## Hints. $why is a motive, or what outweighs the figures. Each line must be short enough for a phone.

hint-advice = 💡 { $action }: { $why }
hint-chance = { $percent ->
    [0] Een showdown kun je niet winnen
    [100] Je wint zeker
   *[other] Je winkans is ongeveer **{ $percent }%**
}
hint-share = { $percent ->
    [0] Een showdown kun je niet winnen
    [100] Je wint zeker alles
   *[other] Je aandeel is ongeveer **{ $percent }%**
}
hint-odds = { $chance }; de pot odds vragen { $needed }%.
hint-even-share = { $chance }; een gelijk deel is { $even }%.
hint-mix = De expert wisselt af: { $actions }
hint-no-expert = Dit spel heeft geen expert. Dit is een ruwe schatting.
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
motive-weak-start = deze start wint te zelden.
motive-dead-cards = te veel kaarten die je nodig hebt, zijn al weg.
motive-behind = de prijs is te hoog.
motive-drives-out = het kan wie niet all-in is uit de pot jagen.
motive-unbeatable = niets kan je verslaan, dus vraag meer.
motive-sure-share = wat je zeker wint, dekt de prijs.
motive-too-good-to-fold = je hand is te goed om voor deze prijs te folden.
motive-beaten = de open kaarten verslaan je te zeker.
outweighed-later-bets = nu goedkoop, maar de latere inzetten kosten te veel.
outweighed-others-to-act = de prijs lijkt goed, maar anderen komen nog aan de beurt.
outweighed-survival = de prijs is goed, maar je stack telt zwaarder.
outweighed-later-winnings = de odds zijn te laag, maar latere inzetten en folds maken dat goed.
outweighed-others-may-join = de odds zijn te laag, maar anderen kunnen folden of de pot vergroten.
outweighed-keeps-rivals-in = je ligt waarschijnlijk voor, maar zo blijven slechtere handen erin.
outweighed-only-better-calls = je ligt waarschijnlijk voor, maar weinig slechtere handen betalen meer.
outweighed-estimate = tegen de odds in, die maar een schatting zijn.

## The review of a hand. A hint follows these lines.

review-none = 🔎 { $by ->
    [expert] De expert
   *[general] De computer
} zou deze hand ongeveer zo spelen, in elk geval af en toe.
review-spot = 🔎 { $street }: jouw `{ $cards }` tegen `{ $board }`
review-action = { $origin ->
    [chosen] Je koos { $action }
    [timed-out] Je tijd was om, dus de dealer speelde { $action }
    [away] Je was weg, dus de dealer speelde { $action }
   *[unrecorded] Je zet was { $action }
}, met { $pot } in de pot.
review-advice = { $by ->
    [expert] De expert
   *[general] De computer
}:
review-size = { $by ->
    [expert] De expert
   *[general] De computer
} kiest een ander bedrag:
button-review = Terugblik
