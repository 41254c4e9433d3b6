### What keeps the bot from working as it should.

database-away = ⏸ Dealeren har ikke nådd databasen sin siden { $since }, så spillet står stille. Ingen sjetonger er tapt, og turen begynner på nytt når den er tilbake.
check-no-listings = Boten mangler tillatelsen «Opprett arrangementer», så turneringer og cashkvelder vises ikke blant serverens arrangementer. «Administrer arrangementer» er ikke nok.
fault-closed = Dette bordet er stengt. En feil hindrer dealeren i å vise det.
fault-closed-cash = Dette bordet er stengt. En feil hindrer dealeren i å vise det. En uferdig hånd er annullert, og alle stacker er tilbake i lommebøkene. Skriv /join for å åpne et nytt.
