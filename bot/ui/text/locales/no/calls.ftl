## Calls for players

button-call-for-players = Etterlys spillere
button-call-in = Jeg er med
button-call-out = Meld meg av
button-call-not-now = Ikke nå
button-call-later = Senere …
button-call-name-a-time = Oppgi et senere tidspunkt …
button-call-with = Senere, med { $name }
button-call-settle = { $seats } spillere holder
button-call-keep = Behold det senere tidspunktet
call-title = 📣 Lyst til å spille?
call-until = til { $end }
call-from = fra { $start }, { $soon }
call-playing = spiller nå
call-wants = vil ha minst { $seats } spillere
call-how = Med **Jeg er med** står du på listen i { $hours } timer. Jeg pinger deg når dere er mange nok.
call-met = { $names } kan spille nå.
call-at-table = Ved bordet nå: { $names }.
call-asked = { $count ->
        [one] 1 ping sendt
       *[other] { $count } ping sendt
    }
call-lapsed = 📣 Denne etterlysningen er over. `/tables` har en knapp for en ny.
call-played = 📣 Denne etterlysningen førte til spill, og er over. `/tables` har en knapp for en ny.
call-listed = { $count ->
        [one] 📣 1 vil spille
       *[other] 📣 { $count } vil spille
    }
call-you-now = Du er med til { $end }.
call-you-later = Du er med fra { $start } til { $end }, med start { $soon }.
call-you-will-hear = Jeg pinger deg når { $seats } spillere er klare. Du trenger ikke vente her.
call-you-not-in = Du står ikke på listen nå.
call-off-now = Jeg har strøket deg fra listen for nå.
call-off-later = Jeg har strøket det senere tidspunktet ditt, { $start }.
call-off-already = Du sto allerede ikke på listen nå, så ingenting er endret.
call-nobody-left = Den etterlysningen er over, eller de andre har meldt seg av, så jeg har ikke gitt deg plass.
call-hours = { $count ->
        [one] I 1 time
       *[other] I { $count } timer
    }
call-size = Minst { $seats } spillere
call-time-title = Når kan du spille?
call-time-label = Fra når? Sone: { $zone }
call-time-example = i kveld kl. 21, eller 21:00 Oslo
call-time-read = Lest som { $time }, serverens tidssone. Er du i en annen, trykk på **Oppgi et senere tidspunkt …** og ta med byen din.
call-ping-now = 📣 { $name } vil spille, og er med til { $end }.
call-ping-later = 📣 { $name } vil spille fra { $start }, { $soon }.
call-ping-met = 🃏 { $names } kan spille nå. **Spill** gir deg plass og kort.
call-ping-too-few = 📣 { $names } vil spille nå, men du ba om flere spillere. Jeg pinger deg når dere er mange nok.
call-ping-over = 📣 Denne pingen gjelder ikke lenger. `/tables` viser hvem som vil spille nå.
refused-call-full = En etterlysning har plass til { $most } personer, og denne er full. Du kan skrive `/join` for å sette deg.
refused-call-too-far = Det leser jeg som { $when }. Oppgi et tidspunkt innen { $hours } timer.
refused-call-time-over = Det tidspunktet er passert. `/tables` har en knapp for en ny etterlysning.
refused-call-in-private = En etterlysning ville sluppet alle som pinges inn i denne private tråden. Etterlys i kanalen, eller trykk på **Inviter** fra plassen din.
refused-not-in-call = Du står ikke lenger på listen i denne kanalen. `/tables` har en knapp for en ny etterlysning.
refused-call-just-entered = Du er med. Knappene hadde nettopp flyttet seg, så det andre trykket gjorde ingenting. Trykk igjen hvis du mente det.
refused-too-many-calls = Denne serveren har allerede { $most } etterlysninger, og det er grensen. Finn en å svare på med `/tables`.

## Pings for games

button-pings-on = Ping meg om spill
button-pings-off = Stopp disse pingene
pings-offer = Skal jeg pinge deg når noen andre vil spille?
pings-on = 🔔 Du blir pinget når noen på denne serveren etterlyser spillere: høyst én gang på { $hours } timer, og { $most } ganger i døgnet.
pings-off = 🔕 Du blir ikke pinget om etterlysninger, med mindre du er med i en.

## Invitations

button-invite = Inviter
button-invitations-on = Tillat invitasjoner
button-invitations-off = Stopp invitasjoner
invite-whom = Hvem skal jeg pinge til dette bordet?
invite-limit = Du kan invitere { $most } venner i timen, og ingen blir invitert to ganger på en time.
invitation = { $mention } { $name } inviterer deg til å spille: { $game }, { $stakes }.
invited = { $mention } er pinget.
invitations-on = 🔔 Medlemmer av denne serveren kan invitere deg til et bord.
invitations-off = 🔕 Ingen på denne serveren kan invitere deg til et bord.
refused-friend-is-playing = Vedkommende spiller ved et annet bord.
refused-friend-cannot-come = Vedkommende kan ikke se denne kanalen, eller får ikke skrive i den.
refused-friend-wants-quiet = Vedkommende har slått av invitasjoner, eller har fått nok ping fra meg i dag.
