# The buttons under a question. Each names what it does.

button-go-back = Go back
button-do-take = Take { $amount }
button-do-set = Set to { $amount }
button-do-season = Close the season
button-do-no-hosts = Drop the host role
button-do-ban = Ban the player
button-do-reset = Drop its settings
button-do-kick = Remove the player
button-do-close = Close the table
button-do-void = Void the hand
button-do-start = Start now
button-do-cancel = Cancel and refund
button-do-finish = Finish and pay out
button-do-quit = Quit for good
button-do-call-off = Call the night off
button-do-forget = Forget me for good
went-back = Nothing has changed.
