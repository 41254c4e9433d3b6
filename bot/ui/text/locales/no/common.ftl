### Words that the screens of several features use.

## Names and amounts

language-name = Norsk
former-player = Tidligere spiller
computer-name = { $name } 🤖
seat-number = Plass { $number }
hand-number = Hånd #{ $number }
# $amount is already written as a number.
chips = stack { $amount }
pot = Pott { $amount }
ante = ante { $amount }
bring-in = bring-in { $amount }
# Norwegian has a no-break space before the sign.
percent = { $value }{"\u00A0"}%
hands =
    { $count } { $count ->
        [one] hånd
       *[other] hender
    }
and-more = … og { $count } til
points =
    { $count } { $count ->
        [one] poeng
       *[other] poeng
    }
events =
    { $count } { $count ->
        [one] turnering
       *[other] turneringer
    }
box-name = Navn

## Faults

cannot-post = Discord avviser meldingene mine i denne kanalen, så bordet venter. En administrator bør sjekke tillatelsene mine og AutoMod her. Med `/leave` får du sjetongene dine tilbake.
database-away = ⏸ Dealeren har ikke nådd databasen sin siden { $since }, så spillet står stille. Ingen sjetonger er tapt, og turen begynner på nytt når den er tilbake.

## Buttons and confirmations. In every file, a `button-do-*` stands under a question and names what it does.

button-previous = ‹ Forrige
button-next = Neste ›
button-back = ‹ Tilbake
changed-meanwhile = ⚠️ Dette har endret seg siden du ble spurt, så ingenting er gjort ennå.
button-go-back = Gå tilbake
went-back = Ingenting er endret.
button-try-again = Prøv igjen
buttons-just-moved = Knappene hadde nettopp flyttet seg, så det trykket gjorde ingenting.
