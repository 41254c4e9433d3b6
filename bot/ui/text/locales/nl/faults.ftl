### What keeps the bot from working as it should.

database-away = ⏸ De dealer kan zijn database sinds { $since } niet bereiken, dus het spel ligt stil. Er zijn geen fiches verloren, en de beurt begint opnieuw zodra die terug is.
check-no-listings = De bot mist de machtiging ‘Evenementen maken’, dus toernooien en cashavonden staan niet bij de evenementen van de server. ‘Evenementen beheren’ is niet genoeg.
fault-closed = Deze tafel is gesloten. Door een fout kan de dealer die niet tonen.
fault-closed-cash = Deze tafel is gesloten. Door een fout kan de dealer die niet tonen. Een onafgemaakte hand is ongeldig, en alle stacks zitten weer in de portemonnees. Typ /join om een nieuwe te openen.
