## A host who has a stake

refused-host-has-entered = Du har selv meldt deg på denne turneringen, så det må en administrator gjøre, eller en vert som ikke er påmeldt.
refused-host-could-re-enter = Du kan fortsatt kjøpe deg inn igjen i denne turneringen, så en administrator eller en annen vert må avslutte den.
refused-too-little-notice = Du er selv påmeldt denne turneringen, så de andre må få { $minutes } minutters varsel. Gi den et nytt tidspunkt under **Administrer**, eller spør en administrator.

## Higher stakes

ask-higher-stakes = Det er langt over innsatsene disse spillerne har sagt ja til. Hver av dem står over til de trykker på **Gi meg kort**. Stackene deres:
button-do-raise-stakes = Øk innsatsene
status-stakes-rose = Innsatsene har økt: **{ $stakes }**. Trykk på **Gi meg kort** for å spille om dette, eller forlat bordet med stacken din.
ping-stakes-rose = Innsatsene her har økt: **{ $stakes }**. Du står over til du trykker på **Gi meg kort**.
refused-stakes-rose = Innsatsene har økt siden den knappen ble vist. Les dem, og trykk **Gi meg kort** på nytt hvis du er enig.
refused-buy-in-rose = Innkjøpet her har økt, og nå må du kjøpe minst { $least }. Vil du det, skriver du `/rebuy` med beløpet.
