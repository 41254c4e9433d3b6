### Words that the screens of several features use.

## Names and amounts

language-name = English
former-player = Former player
computer-name = { $name } 🤖
seat-number = Seat { $number }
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
       *[other] hands
    }
and-more = … and { $count } more
points =
    { $count } { $count ->
        [one] point
       *[other] points
    }
events =
    { $count } { $count ->
        [one] event
       *[other] events
    }
box-name = Name

## Faults

cannot-post = Discord is refusing my messages in this channel, so the table is waiting. An admin should check my permissions and AutoMod here. `/leave` takes your stack home.
database-away = ⏸ The dealer has not reached its database since { $since }, so play stands still. No chips are lost, and the turn starts afresh when it is back.

## Buttons and confirmations. In every file, a `button-do-*` stands under a question and names what it does.

button-previous = ‹ Previous
button-next = Next ›
button-back = ‹ Back
changed-meanwhile = ⚠️ This has changed since you were asked, so nothing is done yet.
button-go-back = Go back
went-back = Nothing has changed.
button-try-again = Try again
buttons-just-moved = The buttons had just moved, so that tap did nothing.
