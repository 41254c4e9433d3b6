### How the bot itself is doing.

## In /dealer check

health-last-backup = Laatste back-up: { $when }
health-no-backup = Er is geen back-up gevonden.
health-backup-failed = De laatste back-up is mislukt. Wie de bot beheert, vindt de oorzaak in het logbestand.
health-postgres = De bot gebruikt PostgreSQL en maakt zelf geen back-ups.

## The DM to the application's owner

alert-title = Je pokerbot heeft aandacht nodig
alert-backup = Een back-up naar { $folder } lukt niet: { $cause }. De bot probeert het elk uur opnieuw.
alert-disk = Op de schijf met { $folder } is nog maar { $megabytes } MB vrij. Maak daar ruimte: met een volle schijf stoppen de back-ups, en mogelijk ook het spel.
alert-missed =
    { $count ->
        [one] Een evenement is afgelast, omdat de bot offline was bij de start op { $when }.
       *[other] { $count } evenementen zijn afgelast, omdat de bot bij de start offline was. Het eerste stond gepland op { $when }.
    }
alert-why = Je krijgt dit bericht omdat de applicatie van de bot van jou is, en hooguit één keer per dag.
