### Cash nights, second tables, /tables and the league.

cash-night = Cashavond
button-sign-up = Aanmelden
button-call-off = Afgelasten
button-second-table = Open een tweede tafel
button-share = Delen
night-signed-up = Aangemeld: { $count }
night-how = Bij de start krijg je een ping, en een plaats met de gewone buy-in als je portemonnee dat toelaat. Er staat niets op het spel tot je op **Meedoen** tikt.
night-open = De tafels zijn open: { LIST($channels) }. Typ `/join` bij een ervan.
night-no-room = Dit kanaal is bezet, en ik kon geen thread openen. Typ `/join` in een ander kanaal.
night-nobody-seated = Niemand van de aangemelde spelers kon een plaats krijgen. Typ `/join` om een tafel te openen.
night-overlaps = { $name } is ook in dit kanaal, vanaf { $when }. Elke avond houdt zijn eigen tafels en uitslag. Als de eerste de tafel in het kanaal nog bezet, { $threads ->
    [yes] wordt de tweede in threads gespeeld
   *[no] is er geen plaats voor de tweede
}.
night-created = De cashavond is in dit kanaal aangekondigd. Met **Beheren** kies je daar het spel en de inzetten.
signed-up =
    { $reminder ->
        [no] Je bent aangemeld voor { $name }. Je krijgt een ping bij de start.
       *[yes] Je bent aangemeld voor { $name }. Je krijgt een herinnering, en een ping bij de start.
    }
signed-up-short = ⚠️ Een plaats kost minstens { $least }, en je hebt { $wallet } in je portemonnee. Heb je bij de start niet meer, dan krijg je er geen. Probeer `/topup`.
signed-off = Je staat niet meer op de lijst voor { $name }.
ask-call-off = { $name } afgelasten? Aangemeld: { $count }. Er worden geen fiches verplaatst.
second-table-open = De wachtlijst is met de fiches verhuisd naar { $channel }.
tables-title = Tafels en evenementen
tables-none = Er is niets open of gepland. Typ `/join` om hier een tafel te openen.
tables-free =
    { $count } { $count ->
        [one] vrije plaats
       *[other] vrije plaatsen
    }
tables-full = vol, { $count } op de wachtlijst
tables-when-full = begint zodra het vol is
tables-paused = ⏸ gepauzeerd
news-host-chose = Een host heeft de inzet, het spel of de klok gewijzigd vanaf de volgende hand. `/rules` laat zien hoe.
done-set = Vanaf de volgende hand, tot deze tafel sluit of een beheerder dezelfde instelling wijzigt: { $now }
done-pause-everywhere = Het spel is nu gepauzeerd in { LIST($channels) }. Oefentafels gaan door. `/host resume` heeft dezelfde optie.
done-resume-everywhere = Het spel gaat verder in { LIST($channels) }.
show-host-choices = Een host heeft deze tafel ingesteld, tot die sluit of je dezelfde instelling wijzigt: { $now }
shared-by = Gedeeld door { $name }, met de kaarten die iedereen zag.
policy-return = Wie binnen { $minutes } minuten aan een tafel terugkomt, neemt dezelfde stack weer mee.
refused-bring-it-back = Je verliet deze tafel minder dan { $minutes } minuten geleden, dus je neemt minstens { $amount } mee. Typ `/join` zonder bedrag.
refused-too-few-waiting = Voor een tweede tafel moeten er twee wachten. `/tables` toont de open tafels.
refused-night-over = Die cashavond is begonnen of afgelast. `/tables` laat zien wat open is.
refused-no-thread =
    { $why ->
        [later] Discord opent nu even geen thread. Probeer het over een minuut opnieuw.
        [private] Ik kan hier geen privéthread openen. Een beheerder kan me de machtiging ‘Privéthreads maken’ geven, of je gebruikt `/leave` en dan `/join` in een ander kanaal.
       *[never] Ik kan hier geen thread openen. Een beheerder kan me de machtiging ‘Openbare threads maken’ geven, of je gebruikt `/leave` en dan `/join` in een ander kanaal.
    }
refused-may-not-post = Je mag in dit kanaal niet schrijven. Gebruik `/history` in een kanaal waar dat wel mag.
