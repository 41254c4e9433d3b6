### Cash nights, second tables, /tables and the league.

cash-night = Cashkveld
button-sign-up = Bli med
button-call-off = Avlys
button-second-table = Åpne et bord til
button-share = Del
night-signed-up = Påmeldt: { $count }
night-how = Ved start får du et varsel, og en plass med vanlig innkjøp hvis lommeboken rekker. Ingenting står på spill før du trykker på **Gi meg kort**.
night-open = Bordene er åpne: { LIST($channels) }. Skriv `/join` ved ett av dem.
night-no-room = Denne kanalen er i bruk, og jeg kunne ikke åpne en tråd. Skriv `/join` i en annen kanal.
night-nobody-seated = Ingen av de påmeldte kunne få en plass. Skriv `/join` for å åpne et bord.
night-overlaps = { $name } går også i denne kanalen, fra { $when }. Hver kveld har sine egne bord og resultater. Har den første fortsatt bordet i kanalen, { $threads ->
    [yes] spilles den andre i tråder
   *[no] blir det ikke plass til den andre
}.
night-created = Cashkvelden er kunngjort i denne kanalen. **Administrer** der gir den eget spill og egne innsatser.
signed-up =
    { $reminder ->
        [no] Du er påmeldt { $name }. Du får et varsel ved start.
       *[yes] Du er påmeldt { $name }. Du får en påminnelse, og et varsel ved start.
    }
signed-up-short = ⚠️ En plass koster minst { $least }, og du har { $wallet } i lommeboken. Uten mer innen start får du ingen. Prøv `/topup`.
signed-off = Du er meldt av { $name }.
ask-call-off = Avlyse { $name }? Påmeldt: { $count }. Ingen sjetonger flyttes.
second-table-open = Ventelisten har flyttet til { $channel }, med sjetongene sine.
tables-title = Bord og arrangementer
tables-none = Ingenting er åpent eller planlagt. Skriv `/join` for å åpne et bord her.
tables-free =
    { $count } { $count ->
        [one] ledig plass
       *[other] ledige plasser
    }
tables-full = fullt, { $count } venter
tables-when-full = starter når den er full
tables-paused = ⏸ på pause
news-host-chose = En vert har endret innsats, spill eller klokke fra neste hånd. `/rules` viser hvordan.
done-set = Fra neste hånd, til dette bordet stenger eller en administrator endrer samme innstilling: { $now }
done-pause-everywhere = Spillet står nå på pause i { LIST($channels) }. Øvingsbord fortsetter. `/host resume` har det samme valget.
done-resume-everywhere = Spillet fortsetter i { LIST($channels) }.
show-host-choices = En vert har stilt inn dette bordet, til det stenger eller du endrer samme innstilling: { $now }
shared-by = Delt av { $name }, med kortene som alle så.
policy-return = Den som kommer tilbake til et bord innen { $minutes } minutter, må ta med seg stacken fra sist.
refused-bring-it-back = Du forlot dette bordet for under { $minutes } minutter siden, så du må ta med minst { $amount }. Skriv `/join` uten beløp.
refused-too-few-waiting = Et bord til krever to som venter. `/tables` viser de åpne bordene.
refused-night-over = Den cashkvelden har begynt eller er avlyst. `/tables` viser hva som er åpent.
refused-no-thread =
    { $why ->
        [later] Discord vil ikke åpne en tråd akkurat nå. Prøv igjen om et minutt.
        [private] Jeg kan ikke åpne en privat tråd her. En administrator kan gi meg tillatelsen «Opprett private tråder», eller du kan bruke `/leave` og så `/join` i en annen kanal.
       *[never] Jeg kan ikke åpne en tråd her. En administrator kan gi meg tillatelsen «Opprett offentlige tråder», eller du kan bruke `/leave` og så `/join` i en annen kanal.
    }
refused-may-not-post = Du kan ikke skrive i denne kanalen. Bruk `/history` i en der du kan.
