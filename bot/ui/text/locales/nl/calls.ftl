## Calls for players

button-call-for-players = Spelers oproepen
button-call-in = Ik doe mee
button-call-out = Toch niet
button-call-not-now = Nu niet
button-call-later = Later…
button-call-name-a-time = Kies een latere tijd…
button-call-with = Later, met { $name }
button-call-settle = { $seats } spelers is genoeg
button-call-keep = Mijn latere tijd houden
call-title = 📣 Zin in een potje?
call-until = tot { $end }
call-from = vanaf { $start }, { $soon }
call-playing = speelt nu
call-wants = wil minstens { $seats } spelers
call-how = Met **Ik doe mee** sta je { $hours } uur op de lijst. Ik ping je zodra er genoeg spelers zijn.
call-met = { $names } kunnen nu spelen.
call-at-table = Nu aan tafel: { $names }.
call-asked = { $count ->
        [one] 1 ping verstuurd
       *[other] { $count } pings verstuurd
    }
call-lapsed = 📣 Deze oproep is verlopen. Bij `/tables` staat een knop voor een nieuwe.
call-played = 📣 Na deze oproep is er gespeeld, en nu is hij voorbij. Bij `/tables` staat een knop voor een nieuwe.
call-listed = { $count ->
        [one] 📣 1 wil spelen
       *[other] 📣 { $count } willen spelen
    }
call-you-now = Je staat tot { $end } op de lijst.
call-you-later = Je staat van { $start } tot { $end } op de lijst. Dat begint { $soon }.
call-you-will-hear = Ik ping je zodra er { $seats } spelers klaar zijn. Je hoeft hier niet te wachten.
call-you-not-in = Je staat nu niet op de lijst.
call-off-now = Ik heb je voor nu van de lijst gehaald.
call-off-later = Ik heb je latere tijd, { $start }, geschrapt.
call-off-already = Je stond nu al niet op de lijst, dus er is niets veranderd.
call-nobody-left = Die oproep is voorbij, of de anderen zijn afgehaakt, dus ik heb je niet aan tafel gezet.
call-hours = { $count ->
        [one] 1 uur lang
       *[other] { $count } uur lang
    }
call-size = Minstens { $seats } spelers
call-time-title = Wanneer kun je spelen?
call-time-label = Vanaf wanneer? Zone: { $zone }
call-time-example = vanavond 21:00, of 21:00 Brussel
call-time-read = Gelezen als { $time }, de tijdzone van de server. Zit je in een andere, tik dan op **Kies een latere tijd…** en noem je stad.
call-ping-now = 📣 { $name } heeft tot { $end } zin in een potje.
call-ping-later = 📣 { $name } wil spelen vanaf { $start }, { $soon }.
call-ping-met = 🃏 { $names } kunnen nu spelen. Met **Spelen** schuif je aan en krijg je kaarten.
call-ping-too-few = 📣 { $names } willen nu spelen, maar je vroeg om meer spelers. Ik ping je zodra er genoeg zijn.
call-ping-over = 📣 Deze ping geldt niet meer. `/tables` toont wie er nu wil spelen.
refused-call-full = Bij een oproep passen { $most } mensen, en deze is vol. Je kunt `/join` typen om aan te schuiven.
refused-call-too-far = Dat lees ik als { $when }. Noem een tijd binnen { $hours } uur.
refused-call-time-over = Die tijd is voorbij. Bij `/tables` staat een knop voor een nieuwe oproep.
refused-call-in-private = Een oproep zou iedereen die gepingd wordt in deze privéthread toelaten. Doe de oproep in het kanaal, of tik vanaf je plaats op **Uitnodigen**.
refused-not-in-call = Je staat in dit kanaal niet meer op de lijst. Bij `/tables` staat een knop voor een nieuwe oproep.
refused-call-just-entered = Je doet mee. De knoppen waren net verschoven, dus je tweede tik deed niets. Tik nog eens als je het zo bedoelde.
refused-too-many-calls = Deze server heeft al { $most } oproepen, en dat is de limiet. Zoek er een op met `/tables`.

## Pings for games

button-pings-on = Ping mij voor een spel
button-pings-off = Stop deze pings
pings-offer = Zal ik je pingen als iemand anders wil spelen?
pings-on = 🔔 Je krijgt een ping als iemand op deze server spelers oproept: hoogstens eens per { $hours } uur, en { $most } keer per dag.
pings-off = 🔕 Je krijgt geen ping voor een oproep, tenzij je zelf op de lijst staat.

## Invitations

button-invite = Uitnodigen
button-invitations-on = Uitnodigingen toestaan
button-invitations-off = Stop uitnodigingen
invite-whom = Wie zal ik naar deze tafel pingen?
invite-limit = Je kunt { $most } vrienden per uur uitnodigen, en niemand wordt twee keer in een uur uitgenodigd.
invitation = { $mention } { $name } nodigt je uit om te spelen: { $game }, { $stakes }.
invited = { $mention } is gepingd.
invitations-on = 🔔 Leden van deze server kunnen je aan een tafel uitnodigen.
invitations-off = 🔕 Niemand op deze server kan je aan een tafel uitnodigen.
refused-friend-is-playing = Die persoon speelt aan een andere tafel.
refused-friend-cannot-come = Die persoon kan dit kanaal niet zien, of mag er niet schrijven.
refused-friend-wants-quiet = Die persoon heeft uitnodigingen uitgezet, of heeft vandaag al genoeg pings van mij gehad.
