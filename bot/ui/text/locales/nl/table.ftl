### The panel, a player's own cards, and the buttons. Discord's markdown works here.

language-name = Nederlands
former-player = Voormalige speler
computer-name = { $name } 🤖
seat-number = Plaats { $number }
hand-number = Hand #{ $number }
# $amount is already written as a number.
chips = stack { $amount }
pot = Pot { $amount }
ante = ante { $amount }
bring-in = bring-in { $amount }
percent = { $value }%
common-card = Gemeenschappelijke kaart
practice-chips = Oefenfiches
mixed-game = Mixed game
aim-stud = de hoogste hand wint
aim-razz = de laagste hand wint
aim-hilo = hoog en laag delen de pot
game-changed = 🔄 We spelen nu { $game }: { $aim }!
game-changes = 🔄 De volgende hand is { $game }: { $aim }!
folded-cards = Gefolde open kaarten: { $cards }
hands =
    { $count } { $count ->
        [one] hand
       *[other] handen
    }
and-more = … en nog { $count }

## Beside a player in the picture. Keep these very short.

note-check = Checkt
note-call = Callt { $amount }
note-bring-in = Bring-in { $amount }
note-bet = Zet { $amount } in
note-complete = Vult tot { $amount }
note-raise = Verhoogt { $amount }
note-folded = Gefold
note-all-in = All-in
note-mucked = Gemuckt
note-wins = Wint { $amount }

## Who is at the table

seat-ready = ✅ doet mee
seat-not-ready = doet nog niet mee
seat-broke = geen fiches meer
bench-next-hand = Vanaf de volgende hand: { $names }
bench-sitting-out = Sit-out: { $names }
bench-broke = Geen fiches meer: { $names }
bench-waiting = Wachtlijst: { $names }
news-timed-out = De tijd van { $name } is om.
news-sat-out = { $name } was twee keer te laat en staat op sit-out. Tik op ‘Meedoen’ of typ /ante om weer te spelen.
news-left = { $name } verlaat de tafel.
news-kicked = Een host heeft { $name } van tafel gestuurd.
news-seated = { $name } schuift aan vanaf de wachtlijst.
news-refilled = { $name } had geen fiches meer en krijgt nieuwe oefenfiches.
news-rebought = { $name } had geen fiches meer en koopt bij.
news-missed-too-many = { $name } doet al zo lang niet mee dat de plaats is vrijgegeven. De fiches zijn terug in de portemonnee.
news-void-by-host = Een host heeft deze hand ongeldig verklaard. Alle inzetten zijn teruggegeven.
news-void-by-upgrade = Deze hand is ongeldig, omdat hij na een update niet kon worden hervat. Alle inzetten zijn teruggegeven.
news-void-by-closing = Deze hand is ongeldig, omdat de tafel moest sluiten. Alle inzetten zijn teruggegeven.

## What the table is waiting for. $when reads like "over 45 seconden".

prompt-turn = { $name } is aan de beurt
prompt-to-call = { $amount } om te callen
prompt-clock = ⏱ { $when }
prompt-run-out = Geen inzetrondes meer: de laatste kaarten worden gedeeld
prompt-need-players = Wachten op spelers: er zijn er minstens twee nodig. Nieuwkomers tikken op **Aanschuiven**.
prompt-dealing = Schudden…
prompt-next-hand = De volgende hand begint { $when }.
paused-host = ⏸ Een host heeft de tafel gepauzeerd.
paused-fault = ⏸ De dealer liep tegen een fout aan en heeft deze tafel stilgelegd. Er zijn geen fiches verloren. Een host kan /host resume of /host void gebruiken.
last-hand = De tafel sluit na deze hand.
closed-empty = De tafel is gesloten: iedereen is weg. Typ /join om een nieuwe te openen.
closed-idle = De tafel is gesloten omdat er niet werd gespeeld, en alle stacks zitten weer in de portemonnees. Typ /join om een nieuwe te openen.
closed-host = Een host heeft de tafel gesloten, en alle stacks zitten weer in de portemonnees.
closed-practice = De oefentafel is gesloten. Typ /practice om opnieuw te spelen.
closed-unreachable = De tafel is gesloten omdat de bot hier niets kon plaatsen. Alle stacks zitten weer in de portemonnees.
ping-turn = { $mention }, je bent aan de beurt.
ping-seat = { $mention }, er is een plaats vrijgekomen, en die is voor jou.
cannot-post = Discord weigert mijn berichten in dit kanaal, dus de tafel wacht. Een beheerder moet hier mijn machtigingen en AutoMod nakijken. Met `/leave` neem je je fiches mee.
dms-closed = Ik kan je geen DM sturen, dus bekijk je kaarten met `/cards` of de knop **Mijn kaarten**. Alleen jij ziet ze.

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
button-show-cards = Kaarten tonen
button-fold-anyway = Toch folden
button-yes-all-in = Ja, all-in
button-queue-check-fold = Check / fold
button-queue-call = Call { $amount }
button-previous = ‹ Vorige
button-next = Volgende ›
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
refused-modal-too-late = Ik was te traag om het vak te openen. Tik nog een keer.
# What people may type in the box, separated by commas. Every language's words work for everyone.
typed-minimum = min, minimum, minimaal
typed-half-pot = half, helft, de helft, halve pot, 1/2 pot, 1/2
typed-pot = pot, de pot, hele pot, volle pot
typed-all-in = all in, alles, alles erin

## A player's own cards

own-hole-cards = Je dichte kaarten: { $cards }
own-up-cards = Open: { $cards }
own-best-hand = Je beste hand tot nu toe: { $hand }
own-hidden = Dicht
own-folded = Je hebt deze hand gefold.
own-your-turn = Jouw beurt
own-back-to-table = Terug naar de tafel: { $channel }
queued-check-fold = Deze hele straat check je, of fold je als er wordt ingezet. Tik nog eens om te annuleren.
queued-call = Als je aan de beurt bent, call je, tenzij de prijs verandert. Tik nog eens om te annuleren.

## Private answers

joined = Je zit aan tafel met **{ $stack }** fiches. We spelen { $game }.
joined-waiting = De tafel is vol, dus je bent nummer { $position } op de wachtlijst. Je **{ $stack }** fiches zijn apart gezet, en vrije plaatsen gaan op volgorde van de lijst.
joined-other-game = Deze tafel was al open, dus het spel blijft { $game }.
joined-practice = Dit zijn oefenfiches: je portemonnee blijft zoals hij is. Je kaarten staan hier.
joined-next-steps = Je kaarten staan hier, waar alleen jij ze ziet. `/prefs` bepaalt wanneer ze ook per DM komen.
practice-started = Oefenfiches. Speel vanuit dit bericht, en typ `/leave` om te stoppen.
anted = Je doet mee vanaf de volgende hand, tot je `/sitout` typt.
anted-alone = Je krijgt kaarten zodra er nog een speler meedoet.
anted-waiting = Je doet mee zodra je een plaats hebt.
sat-out = In orde. Je houdt je plaats.
rebought = Je hebt { $amount } bijgekocht. Je stack is nu **{ $stack }**.
rebought-for-next-hand = Je hebt { $amount } bijgekocht. Dat komt voor de volgende hand bij je stack.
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
resumed = De bot is herstart en de klok begint opnieuw. Zie je je laatste tik hier niet, tik dan nog eens.
set-aside = De tafel hier was na een herstart onleesbaar en is gesloten. Een lopende hand is ongeldig, en alle stacks zitten weer in de portemonnees. Typ `/join` om een nieuwe te openen.
ping-idle =
    { $mention }, anderen wachten op een plaats. De jouwe gaat binnen { $minutes } { $minutes ->
        [one] minuut
       *[other] minuten
    } naar hen, tenzij je dan fiches hebt en meedoet. `/cards` laat zien hoe.
news-gave-way = { $name } speelde niet, dus de plaats gaat naar de wachtlijst. De fiches zijn terug in de portemonnee.
told-gave-way = Je speelde niet terwijl anderen wachtten, dus je plaats is naar hen gegaan. Je houdt je fiches en kunt weer aanschuiven met `/join`.
