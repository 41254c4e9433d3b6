### Words that the screens of several features use.

## Names and amounts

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
hands =
    { $count } { $count ->
        [one] hand
       *[other] handen
    }
and-more = … en nog { $count }
points =
    { $count } { $count ->
        [one] punt
       *[other] punten
    }
events =
    { $count } { $count ->
        [one] toernooi
       *[other] toernooien
    }
box-name = Naam

## Faults

cannot-post = Discord weigert mijn berichten in dit kanaal, dus de tafel wacht. Een beheerder moet hier mijn machtigingen en AutoMod nakijken. Met `/leave` neem je je fiches mee.
database-away = ⏸ De dealer kan zijn database sinds { $since } niet bereiken, dus het spel ligt stil. Er zijn geen fiches verloren, en de beurt begint opnieuw zodra die terug is.

## Buttons and confirmations. In every file, a `button-do-*` stands under a question and names what it does.

button-previous = ‹ Vorige
button-next = Volgende ›
button-back = ‹ Terug
changed-meanwhile = ⚠️ Dit is veranderd sinds de vraag, dus er is nog niets gebeurd.
button-go-back = Terug
went-back = Er is niets gewijzigd.
button-try-again = Opnieuw proberen
buttons-just-moved = De knoppen waren net verschoven, dus die tik deed niets.
