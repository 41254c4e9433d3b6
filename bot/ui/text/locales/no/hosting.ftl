## A host who has a stake

refused-host-has-entered = Du har selv meldt deg på denne turneringen, så det må en administrator gjøre, eller en vert som ikke er påmeldt.
refused-host-could-re-enter = Du kan fortsatt kjøpe deg inn igjen i denne turneringen, så en administrator eller en annen vert må avslutte den.
refused-kicked-a-player = Du har fjernet en spiller fra denne turneringen som vert, så du kan ikke melde deg på.
refused-too-little-notice = Du er selv påmeldt denne turneringen, så de andre må få { $minutes } minutters varsel. Gi den et nytt tidspunkt under **Administrer**, eller spør en administrator.

## Higher stakes

ask-higher-stakes = Det er langt over innsatsene disse spillerne har sagt ja til. Hver av dem står over til de trykker på **Gi meg kort**. Stackene deres:
button-do-raise-stakes = Øk innsatsene
status-stakes-rose = Innsatsene har økt: **{ $stakes }**. Trykk på **Gi meg kort** for å spille om dette, eller forlat bordet med stacken din.
ping-stakes-rose = Innsatsene her har økt: **{ $stakes }**. Du står over til du trykker på **Gi meg kort**.
refused-stakes-rose = Innsatsene har økt siden den knappen ble vist. Les dem, og trykk på **Gi meg kort** på nytt hvis du er enig.
refused-buy-in-rose = Innkjøpet her har økt, og nå må du kjøpe minst { $least }. Vil du det, skriver du `/rebuy` med beløpet.

## A member's private thread

ask-private-table = Den som opprettet denne private tråden, kan fjerne en spiller midt i en hånd, så her tilbyr jeg bare `/practice`. Vil du spille om ekte sjetonger, kan du få plass i en privat tråd som jeg oppretter.
button-open-private-table = Åpne et privat bord
button-join-private-table = Sett deg ved det private bordet
private-table-thread = Privat bord
private-table-seated = Du har fått plass i { $channel }. De andre kommer dit ved å skrive `/join` her.
private-table-ready = Bordet ditt er her. Trykk på **Gi meg kort** for å spille, og nevn dem du vil slippe inn.
refused-members-thread = I en privat tråd kan dere bare spille om ekte sjetonger hvis en administrator eller jeg har opprettet den. `/join` tilbyr deg en slik tråd, og `/practice` virker her.
refused-no-private-thread = Jeg kan ikke åpne en privat tråd her. En administrator kan gi meg tillatelsen «Opprett private tråder», eller du kan bruke `/join` i en kanal.

## A cash night that costs more than people signed up for

signed-up-buy-in = Plassen din trekker opptil { $usual } fra lommeboken.
ping-night-dearer = { $name } har blitt dyrere: **{ $stakes }**, med innkjøp på { $usual }. En plass koster minst { $least }.
night-sign-up-again = Det er mer enn du meldte deg på til, så du får bare plass hvis du trykker på **Bli med** på nytt.
night-buy-in-stays = Innkjøpet ditt er det samme som da du meldte deg på, med mindre du trykker på **Bli med** på nytt.
ping-left-out-dearer = { $name } har begynt, men en plass koster nå minst { $least }, og det er mer enn du meldte deg på til. Bruk `/join` hvis du vil ha en.

## Chips in play when the wallets are reset

season-chips-in-play = Sjetonger i spill utover dette trekkes også inn, til sammen { $amount }: fra en stack etter hånden, og fra en turnering når den betaler ut.
news-stack-cut = En ny sesong har begynt, så { $name } beholder bare det startbeløpet dekker.
told-stack-cut = En ny sesong har begynt, og { $amount } av forrige sesongs sjetonger er trukket fra stacken din.
