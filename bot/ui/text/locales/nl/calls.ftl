### Getting a game: calls, invitations, and practice while one waits

button-call-for-players = Spelers oproepen
button-invite = Uitnodigen
button-practise-meanwhile = Intussen oefenen
button-pings-on = Ping mij voor een spel
button-pings-off = Stop deze pings
pings-on = 🔔 Je krijgt een ping als een tafel op deze server spelers oproept, hoogstens eens per { $hours } uur.
pings-off = 🔕 Je krijgt geen ping als er spelers worden opgeroepen.
call-for-players = 📣 { $name } zoekt spelers: { $game }, { $stakes }.
players-called = { $count ->
    [0] Je oproep is geplaatst, maar heeft niemand gepingd. Hij pingt alleen wie op **Ping mij voor een spel** heeft getikt, en ieder eens per { $hours } uur. **Uitnodigen** pingt een vriend.
    [one] Eén persoon is gepingd.
   *[other] { $count } mensen zijn gepingd.
}
invite-whom = Wie zal ik naar deze tafel pingen?
invite-limit = Je kunt { $most } vrienden per uur uitnodigen, en niemand wordt twee keer in een uur uitgenodigd.
invitation = { $mention } { $name } nodigt je uit om te spelen: { $game }, { $stakes }.
invited = { $mention } is gepingd.
refused-table-needs-nobody = Alleen een cashtafel met een vrije plaats kan om spelers vragen.
refused-call-in-private = Een oproep zou iedereen die gepingd wordt in deze privéthread toelaten. Kies met **Uitnodigen** zelf een vriend.
refused-invited-enough = De limiet is { $most } uitnodigingen per uur. Je kunt { $when } weer.
refused-invited-lately = Die persoon is in het afgelopen uur al uitgenodigd. Het kan { $when } weer.
refused-friend-is-here = Die persoon zit al aan deze tafel.
refused-friend-is-banned = Die persoon kan op deze server niet spelen.
refused-ping-failed = Discord liet me hier niets plaatsen, dus niemand is gepingd. Probeer het over een minuut opnieuw, of vraag een beheerder om `/dealer check`.

practice-thread = Oefenen: { $name }
practice-in-thread = Je oefentafel staat in { $channel }.
practice-meanwhile = Je houdt je plaats in { $channel }, op sit-out. Ik ping je als daar iemand aanschuift.
ping-practice = { $mention } Je oefentafel staat klaar. Tik op **Mijn kaarten** om te spelen.
ping-company = { $mention } Er is iemand aangeschoven in { $channel }. Tik daar op **Meedoen** om te spelen.
threads-refused = Discord wilde geen thread openen.
refused-no-thread-for-practice = Dit kanaal heeft al een tafel. { $why } Je kunt `/practice` typen in een ander kanaal, of in een eigen thread.
