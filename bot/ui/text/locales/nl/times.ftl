## Start times

time-read-as = Gelezen als { $time }.
time-in-server-zone = Dat is de tijdzone van de server, die een beheerder instelt met `/dealer timezone`.
time-in-former-zone = Het evenement houdt zijn tijdzone. Die van de server is nu { $zone }: typ die achter de tijd als je hem wilt gebruiken.
private-event = Een privé-evenement
time-weekly-local = Die lokale tijd blijft als de klok wordt verzet.
time-weekly-fixed = Die tijdzone kent geen zomertijd, dus de start schuift niet mee als jullie klok wordt verzet.
every-week = elke week
ask-time-ambiguous = { $count ->
        [one] ‘{ $typed }’ is op meerdere manieren te lezen. Bedoelde je dit? Zo niet, typ de naam van de maand en een tijd zoals `20:00`.
       *[other] ‘{ $typed }’ is op meerdere manieren te lezen. Welke bedoelde je?
    }
ask-time-weekday = De weekdag in ‘{ $typed }’ past niet bij de datum. Welke dag bedoelde je?
ask-time-hourless = In ‘{ $typed }’ staat geen tijdstip. Kies er een, of typ het opnieuw met een tijd, zoals `19:30`.
suggest-unreadable-time = Nog geen tijd. Probeer 20:00, vrijdag 20u of over 30 minuten
suggest-unknown-time-word = Ik ken ‘{ $typed }’ niet. Probeer 20:00, vrijdag 20u of over 30 minuten
suggest-time-past = Dat tijdstip is voorbij
suggest-time-too-far = Dat is over meer dan { $days } dagen
refused-unreadable-time = Ik kan ‘{ $typed }’ niet als tijd lezen. Probeer `20:00`, `vrijdag 20u` of `over 30 minuten`.
refused-unknown-time-word = Ik weet niet wat ‘{ $typed }’ in die tijd betekent. Probeer `20:00`, `vrijdag 20u CET` of `over 30 minuten`.
refused-time-past = Dat lees ik als { $when }, en dat is voorbij. Geef een later tijdstip, of controleer de tijdzone met `/dealer show`.
refused-time-too-far = Dat lees ik als { $when }. Geef een tijdstip binnen { $days } dagen.

## Time zones

policy-timezone = Tijdzone: { $zone }
zone-time-now = nu { $time }
zone-fixed = geen zomertijd
ask-which-zone = Welke tijdzone bedoelde je met ‘{ $typed }’?
done-timezone = Starttijden worden nu gelezen in { $zone }, waar het { $time } is.
zone-has-no-summer-time = { $zone } kent geen zomertijd. Wordt jullie klok verzet, kies dan je stad of land.
refused-unknown-zone = Ik ken geen tijdzone die ‘{ $typed }’ heet. Typ je land, een grote stad in de buurt of iets als `UTC+1`.
ask-move-events = { $count ->
        [one] De tijd van dit evenement is in een andere tijdzone gelezen. Die blijft zo, tenzij je het verplaatst:
       *[other] De tijden van deze evenementen zijn in een andere tijdzone gelezen. Die blijven zo, tenzij je ze verplaatst:
    }
move-later-weeks = { $name }: de eerstvolgende start blijft, en latere weken beginnen om { $time } in { $zone }
button-move-events = { $count ->
        [one] Verplaatsen
       *[other] Alle { $count } verplaatsen
    }
menu-move-events = Alleen enkele verplaatsen
done-move-events = Verplaatst. Waar de eerstvolgende start is gewijzigd, krijgt wie zich heeft ingeschreven een ping.
nothing-to-move = Er is niets verplaatst: de evenementen zijn al begonnen of verplaatst, of de tijdzone is weer gewijzigd.
