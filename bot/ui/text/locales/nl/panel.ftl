### The table's public panel and its picture. Discord's markdown works on the panel.

## The game and the cards

common-card = Gemeenschappelijke kaart
practice-chips = Oefenfiches
mixed-game = Mixed game
game-changed = 🔄 We spelen nu { $game }: { $aim }!
game-new = 🔄 Nieuw spel: { $game }
game-changes = 🔄 De volgende hand is { $game }: { $aim }!
folded-cards = Gefolde open kaarten: { $cards }

## Beside a player in the picture. Keep these very short.

note-check = Checkt
note-call = Callt { $amount }
note-bring-in = Bring-in { $amount }
note-bet = Zet { $amount } in
note-complete = Vult tot { $amount }
note-raise = Verhoogt { $amount }
note-folded = Gefold
note-all-in = All-in
note-mucked = Gemuckt
note-wins = Wint { $amount }

## Who is at the table

seat-ready = ✅ doet mee
seat-not-ready = doet nog niet mee
seat-broke = geen fiches meer
bench-next-hand = Vanaf de volgende hand: { $names }
bench-sitting-out = Sit-out: { $names }
bench-broke = Geen fiches meer: { $names }
bench-waiting = Wachtlijst: { $names }

## News

news-timed-out = De tijd van { $name } is om.
news-sat-out = { $name } was twee keer te laat en staat op sit-out. Tik op ‘Meedoen’ of typ /ante om weer te spelen.
news-left = { $name } verlaat de tafel.
news-kicked = Een host heeft { $name } van tafel gestuurd.
news-seated = { $name } schuift aan vanaf de wachtlijst.
news-refilled = { $name } had geen fiches meer en krijgt nieuwe oefenfiches.
news-rebought = { $name } had geen fiches meer en koopt bij.
news-missed-too-many = { $name } doet al zo lang niet mee dat de plaats is vrijgegeven. De fiches zijn terug in de portemonnee.
news-void-by-host = Een host heeft deze hand ongeldig verklaard. Alle inzetten zijn teruggegeven.
news-void-by-upgrade = Deze hand is ongeldig, omdat hij na een update niet kon worden hervat. Alle inzetten zijn teruggegeven.
news-void-by-restore = Deze hand is ongeldig, omdat hij niet vanuit een back-up kon worden hervat. Alle inzetten zijn teruggegeven.
news-void-by-fault = Deze hand is ongeldig, omdat hij door een storing is gestopt. Alle inzetten zijn teruggegeven.
news-void-by-closing = Deze hand is ongeldig, omdat de tafel moest sluiten. Alle inzetten zijn teruggegeven.
news-gave-way = { $name } speelde niet, dus de plaats gaat naar de wachtlijst. De fiches zijn terug in de portemonnee.
news-arrived = { $name } komt aan deze tafel.
news-moved = { $name } verhuist naar { $channel }.
news-out = { $name } ligt uit het toernooi.
news-host-chose = Een host heeft de inzet, het spel of de klok gewijzigd vanaf de volgende hand. `/rules` laat zien hoe.
news-could-not-move = { $name } blijft, want geen andere tafel had nog plaats.
news-no-deal = Niet iedereen ging akkoord met de deal, dus het spel gaat door.

## What the table is waiting for, or why it closed. $when reads like "in 45 seconds".

prompt-turn = { $name } is aan de beurt
prompt-clock = eindigt { $when }
prompt-run-out = Geen inzetrondes meer: de laatste kaarten worden gedeeld
prompt-need-players = Wachten op spelers: er zijn er minstens twee nodig. Nieuwkomers tikken op **Aanschuiven**.
prompt-dealing = Schudden…
prompt-next-hand = De volgende hand begint { $when }.
paused-host = ⏸ Een host heeft de tafel gepauzeerd.
paused-fault = ⏸ De dealer liep tegen een fout aan en heeft deze tafel stilgelegd. Er zijn geen fiches verloren. Een host kan /host resume of /host void gebruiken.
last-hand = De tafel sluit na deze hand.
closed-empty = De tafel is gesloten: iedereen is weg. Typ /join om een nieuwe te openen.
closed-idle = De tafel is gesloten omdat er niet werd gespeeld, en alle stacks zitten weer in de portemonnees. Typ /join om een nieuwe te openen.
closed-at-a-night = Deze tafel is gesloten, en alle stacks zitten weer in de portemonnees. De avond duurt tot er een uur geen hand is gespeeld. Tot dan schuif je met /join weer aan.
closed-host = Een host heeft de tafel gesloten, en alle stacks zitten weer in de portemonnees.
closed-practice = De oefentafel is gesloten. Typ /practice om opnieuw te spelen.
closed-made-way = Deze oefentafel heeft plaatsgemaakt voor een tafel met echte fiches.
closed-unreachable = De tafel is gesloten omdat de bot hier niets kon plaatsen. Alle stacks zitten weer in de portemonnees.
resumed = De bot is herstart en de klok begint opnieuw. Zie je je laatste tik hier niet, tik dan nog eens.
prompt-press-deal = { $names }: tik op **Meedoen** om te spelen.
prompt-press-rebuy = { $names }: tik op **Bijkopen** om door te spelen.
closed-broken = Deze tafel is gesloten, en de spelers zijn verhuisd.
closed-tournament-over = Het toernooi is afgelopen.
closed-tournament-idle = Het toernooi is gesloten omdat er niet werd gespeeld.
closed-lost = Ik kon hier niets plaatsen, dus de spelers krijgen een andere tafel. De link staat in de lobby.
prompt-tap = Tik op **Volgende hand ›** als je zover bent.
closed-practice-idle = De oefentafel is gesloten omdat er niet werd gespeeld. Typ /practice om opnieuw te spelen.
