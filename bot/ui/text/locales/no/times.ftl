## Start times

time-read-as = Tolket som { $time }.
time-in-server-zone = Det er serverens tidssone, som en administrator setter med `/dealer timezone`.
time-in-former-zone = Arrangementet har beholdt tidssonen sin. Serverens er nå { $zone }: skriv den etter klokkeslettet hvis du vil bruke den.
private-event = Et privat arrangement
time-weekly-local = Det lokale klokkeslettet beholdes når klokken stilles.
time-weekly-fixed = Den tidssonen har ikke sommertid, så starten følger ikke med når dere stiller klokken.
every-week = hver uke
ask-time-ambiguous = { $count ->
        [one] «{ $typed }» kan tolkes på flere måter. Mente du dette? Hvis ikke, skriv månedens navn og et klokkeslett som `20:00`.
       *[other] «{ $typed }» kan tolkes på flere måter. Hva mente du?
    }
ask-time-weekday = Ukedagen i «{ $typed }» stemmer ikke med datoen. Hvilken dag mente du?
ask-time-hourless = «{ $typed }» mangler klokkeslett. Velg ett, eller skriv det på nytt med et klokkeslett, som `19:30`.
suggest-unreadable-time = Ikke et tidspunkt ennå. Prøv 20:00, fredag kl 20 eller om 30 min
suggest-unknown-time-word = Jeg forstår ikke «{ $typed }». Prøv 20:00, fredag kl 20 eller om 30 min
suggest-time-past = Det tidspunktet er passert
suggest-time-too-far = Det er over { $days } dager til
refused-unreadable-time = Jeg kan ikke tolke «{ $typed }» som et tidspunkt. Prøv `20:00`, `fredag kl 20` eller `om 30 min`.
refused-unknown-time-word = Jeg forstår ikke «{ $typed }» i det tidspunktet. Prøv `20:00`, `fredag kl 20 CET` eller `om 30 min`.
refused-time-past = Det tolkes som { $when }, og det er passert. Oppgi et senere tidspunkt, eller sjekk tidssonen med `/dealer show`.
refused-time-too-far = Det tolkes som { $when }. Oppgi et tidspunkt innen { $days } dager.

## Time zones

policy-timezone = Tidssone: { $zone }
zone-time-now = { $time } nå
zone-fixed = ingen sommertid
ask-which-zone = Hvilken tidssone mente du med «{ $typed }»?
done-timezone = Starttider tolkes nå i { $zone }, der klokken er { $time }.
zone-has-no-summer-time = { $zone } har ikke sommertid. Stiller dere klokken, velg heller byen eller landet deres.
refused-unknown-zone = Jeg kjenner ingen tidssone som heter «{ $typed }». Skriv landet ditt, en stor by i nærheten eller noe som `UTC+1`.
ask-move-events = { $count ->
        [one] Starttiden til dette arrangementet ble tolket i en annen tidssone. Den står som før hvis du ikke flytter den:
       *[other] Starttidene til disse arrangementene ble tolket i en annen tidssone. De står som før hvis du ikke flytter dem:
    }
move-later-weeks = { $name }: neste start står, og senere uker starter { $time } i { $zone }
button-move-events = { $count ->
        [one] Flytt den
       *[other] Flytt alle { $count }
    }
menu-move-events = Flytt bare noen
done-move-events = Flyttet. Der neste start er endret, blir de påmeldte varslet.
nothing-to-move = Ingenting ble flyttet: arrangementene har startet eller er alt flyttet, eller tidssonen er endret igjen.
