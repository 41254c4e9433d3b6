### What keeps the bot from working as it should.

database-away = ⏸ Dealeren har ikke nådd databasen sin siden { $since }, så spillet står stille. Ingen sjetonger er tapt, og turen begynner på nytt når den er tilbake.
check-no-listings = Boten mangler Opprett arrangementer, så turneringer og spillkvelder vises ikke blant serverens arrangementer. Administrer arrangementer er ikke nok.
