### A table's buttons, answers, pings and hints. Discord's markdown works here.

## Pings and notices

ping-turn = { $mention }, je bent aan de beurt.
dm-turn = Je bent aan de beurt in { $channel }.
ping-seat = { $mention }, er is een plaats vrijgekomen, en die is voor jou.
dms-closed = Ik kan je geen DM sturen, dus bekijk je kaarten met `/cards` of de knop **Mijn kaarten**. Alleen jij ziet ze.
set-aside = De tafel hier was na een herstart onleesbaar en is gesloten. Een lopende hand is ongeldig, en alle stacks zitten weer in de portemonnees. Typ `/join` om een nieuwe te openen.
ping-idle =
    { $mention }, anderen wachten op een plaats. De jouwe gaat binnen { $minutes } { $minutes ->
        [one] minuut
       *[other] minuten
    } naar hen, tenzij je dan fiches hebt en meedoet. `/cards` laat zien hoe.
fault-closed = Deze tafel is gesloten. Door een fout kan de dealer die niet tonen.
fault-closed-cash = Deze tafel is gesloten. Door een fout kan de dealer die niet tonen. Een onafgemaakte hand is ongeldig, en alle stacks zitten weer in de portemonnees. Typ /join om een nieuwe te openen.
ping-stakes-rose = De inzetten hier zijn verhoogd: **{ $stakes }**. Je staat op sit-out tot je op **Meedoen** tikt.

## Buttons

button-check = Check
button-call = Call { $amount }
button-bring-in = Bring-in { $amount }
button-bet = Zet { $amount } in
button-complete = Vul aan tot { $amount }
button-raise = Verhoog naar { $amount }
button-fold = Fold
button-and-all-in = { $action } (all-in)
button-all-in = All-in { $amount }
button-half-pot = ½ pot { $amount }
button-pot = Pot { $amount }
button-amount = Bedrag…
button-my-cards = Mijn kaarten
button-hint = Tip
button-join = Aanschuiven
button-deal-me-in = Meedoen
button-sit-out = Sit-out
button-leave = Verlaten
button-rebuy = Bijkopen
button-rebuy-amount = Koop { $amount } bij
button-show-cards = Kaarten tonen
button-fold-anyway = Toch folden
button-yes-all-in = Ja, all-in
button-queue-check-fold = Check / fold
button-queue-call = Call { $amount }
ask-free-fold = Je kunt gratis checken. Toch folden?
ask-all-in = All-in gaan met je laatste { $amount }?
ask-which-amount =
    Dat kun je op twee manieren lezen. { $count ->
        [one] Alleen deze is toegestaan. Bedoel je die?
       *[other] Wat bedoel je?
    }

## The amount box. Title and label hold at most 45 characters.

form-title =
    { $move ->
        [bet] Hoeveel zet je in?
       *[raise] Naar hoeveel verhoog je?
    }
form-label = Van { $least } t/m { $most }
form-example = 150, 1k, pot of all in
# What people may type in the box, separated by commas. Every language's words work for everyone.
typed-minimum = min, minimum, minimaal
typed-half-pot = half, helft, de helft, halve pot, 1/2 pot, 1/2
typed-pot = pot, de pot, hele pot, volle pot
typed-all-in = all in, alles, alles erin

## Private answers

joined = Je zit aan tafel met **{ $stack }** fiches. We spelen { $game }.
joined-waiting = De tafel is vol. Je **{ $stack }** fiches zijn apart gezet terwijl je wacht.
joined-other-game = Deze tafel was al open, dus het spel blijft { $game }.
joined-practice = Dit zijn oefenfiches: je portemonnee blijft zoals hij is. Je kaarten staan hier.
joined-next-steps = Je kaarten staan hier, waar alleen jij ze ziet. `/prefs` bepaalt wanneer ze ook per DM komen.
practice-started = Oefenfiches. Stop met `/leave`.
anted = Je doet mee vanaf de volgende hand, tot je `/sitout` typt.
anted-alone = Je krijgt kaarten zodra er nog een speler meedoet.
anted-waiting = Je doet mee zodra je een plaats hebt.
coming-stakes = De volgende hand gaat om **{ $stakes }**.
ask-accept-stakes = De inzetten zijn verhoogd naar **{ $stakes }**. Je doet daarvoor alleen mee als je akkoord gaat.
button-accept-stakes = Akkoord met { $stakes }
sat-out = In orde. Je houdt je plaats.
rebought = Je hebt { $amount } bijgekocht. Je stack is nu **{ $stack }**.
rebought-for-next-hand = Je hebt { $amount } bijgekocht. Dat komt voor de volgende hand bij je stack.
rebuy-tops-up-later = Na deze hand wordt je stack aangevuld tot { $amount }, als die lager is.
rebuy-later = Na deze hand koop je { $amount } bij, voor zover de maximale buy-in dat toelaat.
ask-smaller-rebuy = In je portemonnee zit maar { $wallet }. Wil je daarvoor bijkopen?
left = Je hebt de tafel verlaten. Je stack zit weer in je portemonnee.
left-practice = Je hebt de oefentafel verlaten.
left-after-hand = Je foldt als je aan de beurt bent, en wat je hebt ingezet blijft in de pot.
table-moved = De tafel staat weer onderaan in de chat.
you-fold = Je foldt.
you-check = Je checkt.
you-call = Je callt { $amount }.
you-bring-in = Je betaalt de bring-in van { $amount }.
you-bet = Je zet { $amount } in.
you-complete = Je vult aan tot { $amount }.
you-raise = Je verhoogt naar { $amount }.
you-are-all-in = Je bent all-in.
balance = Je hebt **{ $wallet }** in je portemonnee.
balance-with-stacks = Je hebt **{ $wallet }** in je portemonnee en { $stacks } op tafel: samen { $total }.
topped-up = Je hebt er **{ $amount }** bij in je portemonnee. Over 24 uur kun je weer een top-up halen.
left-after-fold = Je hebt gefold, en wat je had ingezet blijft in de pot.
left-all-in = Je bent all-in, dus je hand wordt uitgespeeld.
left-on-bring-in = De bring-in is verplicht, dus je hebt { $amount } betaald. Je foldt bij je volgende beurt.
you-show = Je laat je kaarten zien.
you-use-time-bank = Je hebt er { $seconds } seconden bij.

## When a table closes

recap-title =
    Tafel gesloten na { $hands } { $hands ->
        [one] hand
       *[other] handen
    }
recap-player = { $name } { $net } · ingekocht voor { $bought }
recap-biggest-pot = Grootste pot: { $amount }, gewonnen door { $name }
recap-best-hand =
    Beste getoonde { $half ->
        [low] lage hand
       *[high] hand
    }: { $name } met { $hand }, { $cards }

## /prefs

prefs-cards = Kaarten per DM: { $choice }
prefs-ping = Ping bij mijn beurt: { $choice }
prefs-rebuy-on = Automatisch bijkopen: **aan**. Als je stack op is, komt de gewone buy-in uit je portemonnee.
prefs-rebuy-off = Automatisch bijkopen: **uit**
prefs-how = Dit geldt op deze server. Je wijzigt het met de opties van `/prefs`.

## Practice while one waits

button-practise-meanwhile = Intussen oefenen
practice-thread = Oefenen: { $name }
practice-in-thread = Je oefentafel staat in { $channel }.
practice-resumed = Je gaat verder waar je was, met dezelfde kaarten en fiches.
practice-meanwhile = Je houdt je plaats in { $channel }, op sit-out. Ik ping je als daar iemand wil spelen.
ping-practice = { $mention } Je oefentafel staat klaar. Tik op **Mijn kaarten** om te spelen.
ping-company = { $mention } { $name } wil spelen in { $channel }. Tik daar op **Meedoen**.
threads-refused = Discord wilde geen thread openen.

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
hint-without-the-rest = { $chance }, zonder wie nog moet callen
hint-odds = { $chance }; de pot odds vragen { $needed }%.
hint-even-share = { $chance }; een gelijk deel is { $even }%.
hint-mix = De expert wisselt af: { $actions }
hint-no-expert = Ruwe schatting: geen expert.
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
outweighed-later-bets = de odds volstaan nu, maar de latere inzetten kosten te veel.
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
review-spot = 🔎 { $street }: jouw `{ $cards }` tegen `{ $board }`{ $others ->
    [0] {""}
    [1] {" "}en nog één speler
   *[other] {" "}en nog { $others } spelers
}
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

## A member's private thread

ask-private-table = Wie deze privéthread heeft gemaakt, kan er midden in een hand een speler uit verwijderen. Daarom kan hier alleen `/practice`. Voor echte fiches kan ik je een plaats geven in een privéthread van mezelf.
button-open-private-table = Privétafel openen
button-join-private-table = Aan de privétafel gaan zitten
private-table-thread = Privétafel
private-table-seated = Je hebt een plaats in { $channel }. De anderen komen daar door hier `/join` te typen.
private-table-ready = Hier is je tafel. Tik op **Meedoen** om te spelen, en vermeld wie je wilt binnenlaten.
