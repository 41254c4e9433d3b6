### A player's seat, and /prefs. A seat must fit a phone's screen, so keep these short.

button-more = Meer
button-back = ‹ Terug
button-skip = Volgende hand ›
button-time-bank = +{ $seconds } s
button-queue-fold = Fold
button-ahead-half-pot = ½ pot
button-ahead-pot = Pot
ask-all-in-raise = All-in gaan voor { $total }? Dat is de { $bet } die je al hebt ingezet, plus je laatste { $amount }.
own-result = Je had { $hand }.
own-result-folded = Je foldde { $hand }.
own-low-draw = { $ranks } op weg naar laag
own-no-low = Niemand heeft laag, dus hoog wint alles.
last-result = Vorige hand: { $winners }
last-winner = { $name } won { $amount }
last-winner-with = { $name } won { $amount } met { $hand }
queued-fold = Als je aan de beurt bent, fold je. Nog niemand ziet dat. Tik nog eens om te annuleren.
queue-lapsed = De prijs is veranderd, dus je call is niet gespeeld.
status-leaving = Je verlaat de tafel als deze hand voorbij is.
status-waiting = Je bent nummer { $position } op de wachtlijst.
status-broke = Je fiches zijn op. Tik op ‘Bijkopen’ om door te spelen.
status-last-hand = Je maakt deze hand af en gaat dan op sit-out. `/ante` maakt dat ongedaan.
status-sitting-out = Tik op **Meedoen** of typ `/ante` om te spelen.
status-next-hand = Je doet mee vanaf de volgende hand.
status-alone = Wachten op nog een speler.
status-absent-next-hand = Je maakt deze hand af en bent vanaf de volgende weg. `/ante` maakt dat ongedaan.
status-timed-out-before = ⏱ De klok deed je vorige zet. Nog een keer en je gaat op sit-out.
told-timed-out =
    ⏱ Je tijd was om, dus de klok { $move ->
        [check] checkte
        [bring-in] betaalde de bring-in
       *[fold] foldde
    } voor je. Bij twee keer op rij ga je op sit-out.
told-timed-out-twice = ⏱ Je was twee keer te laat.
told-sat-out = Je was twee keer te laat, dus je staat op sit-out. Tik op **Meedoen** of typ `/ante` aan tafel om weer te spelen.
told-refilled = Je fiches waren op, dus je krijgt nieuwe oefenfiches.
told-rebought = Automatisch bijgekocht: { $amount } kwam uit je portemonnee.
told-kicked = Een host heeft je van tafel gestuurd. Je houdt je fiches.
told-missed-too-many = Je deed zo lang niet mee dat je plaats is vrijgegeven. Je houdt je fiches en kunt weer aanschuiven met `/join`.
left-the-table = Je zit niet meer aan deze tafel.
went-home = Je stack van **{ $amount }** zit weer in je portemonnee.
left-after-fold = Je hebt gefold, en wat je had ingezet blijft in de pot.
left-all-in = Je bent all-in, dus je hand wordt uitgespeeld.
left-on-bring-in = De bring-in is verplicht, dus je hebt { $amount } betaald. Je foldt bij je volgende beurt.
you-show = Je laat je kaarten zien.
you-use-time-bank = Je hebt er { $seconds } seconden bij.
prompt-press-deal = { $names }: tik op **Meedoen** om te spelen.
prompt-press-rebuy = { $names }: tik op **Bijkopen** om door te spelen.
prefs-cards = Kaarten per DM: { $choice }
prefs-ping = Ping bij mijn beurt: { $choice }
prefs-rebuy-on = Automatisch bijkopen: **aan**. Als je stack op is, komt de gewone buy-in uit je portemonnee.
prefs-rebuy-off = Automatisch bijkopen: **uit**
prefs-how = Dit geldt op deze server. Je wijzigt het met de opties van `/prefs`.
