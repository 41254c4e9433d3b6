### How the bot itself is doing.

## In /dealer check

health-last-backup = Siste sikkerhetskopi: { $when }
health-no-backup = Fant ingen sikkerhetskopi.
health-backup-failed = Den siste sikkerhetskopieringen mislyktes. Den som drifter boten, finner årsaken i loggen.
health-postgres = Den bruker PostgreSQL og tar ikke sikkerhetskopier selv.

## The DM to the application's owner

alert-title = Pokerboten din trenger tilsyn
alert-backup = Den får ikke tatt sikkerhetskopi til { $folder }: { $cause }. Den prøver igjen hver time.
alert-disk = Disken med { $folder } har bare { $megabytes } MB ledig. Frigjør plass der: En full disk stopper sikkerhetskopiene og kan stoppe spillet.
alert-missed =
    { $count ->
        [one] Et arrangement ble avlyst fordi boten var frakoblet da det skulle starte { $when }.
       *[other] { $count } arrangementer ble avlyst fordi boten var frakoblet da de skulle starte. Det første var satt til { $when }.
    }
alert-why = Du får denne meldingen fordi du eier botens applikasjon, og høyst én gang i døgnet.
