### Getting a game: calls, invitations, and practice while one waits

button-call-for-players = Etterlys spillere
button-invite = Inviter
button-practise-meanwhile = Øv så lenge
button-pings-on = Ping meg om spill
button-pings-off = Stopp disse pingene
pings-on = 🔔 Du blir pinget når et bord på denne serveren etterlyser spillere, høyst én gang på { $hours } timer.
pings-off = 🔕 Du blir ikke pinget når noen etterlyser spillere.
call-for-players = 📣 { $name } ser etter spillere: { $game }, { $stakes }.
players-called = { $count ->
    [0] Etterlysningen er lagt ut, men pinget ingen. Den pinger bare dem som har trykket på **Ping meg om spill**, og hver én gang på { $hours } timer. **Inviter** pinger en venn.
    [one] Én person ble pinget.
   *[other] { $count } personer ble pinget.
}
invite-whom = Hvem skal jeg pinge til dette bordet?
invite-limit = Du kan invitere { $most } venner i timen, og ingen blir invitert to ganger på en time.
invitation = { $mention } { $name } inviterer deg til å spille: { $game }, { $stakes }.
invited = { $mention } er pinget.
refused-table-needs-nobody = Bare et cashbord med en ledig plass kan be om spillere.
refused-call-in-private = En etterlysning ville sluppet alle som pinges inn i denne private tråden. Trykk på **Inviter** og velg en venn.
refused-invited-enough = Grensen er { $most } invitasjoner i timen. Du kan prøve igjen { $when }.
refused-invited-lately = Vedkommende er invitert den siste timen, og kan inviteres igjen { $when }.
refused-friend-is-here = Vedkommende sitter allerede ved dette bordet.
refused-friend-is-banned = Vedkommende kan ikke spille på denne serveren.
refused-ping-failed = Discord lot meg ikke skrive her, så ingen ble pinget. Prøv igjen om et minutt, eller be en administrator kjøre `/dealer check`.

practice-thread = Øving: { $name }
practice-in-thread = Øvingsbordet ditt er i { $channel }.
practice-meanwhile = Du beholder plassen i { $channel }, og står over. Jeg pinger deg når noen setter seg der.
ping-practice = { $mention } Øvingsbordet ditt er klart. Trykk på **Mine kort** for å spille.
ping-company = { $mention } Noen har satt seg i { $channel }. Trykk på **Gi meg kort** der for å spille.
threads-refused = Discord ville ikke åpne en tråd.
refused-no-thread-for-practice = Denne kanalen har allerede et bord. { $why } Du kan skrive `/practice` i en annen kanal, eller i en egen tråd.
