### Proposing at a final table to share the prizes.

refused-no-proposal-now =
    { $why ->
        [nothing] Denne turneringen har ingen premier å dele.
        [entries] En avtale må vente til påmeldingen stenger, siden premiene ikke er endelige før det.
        [open] En avtale er allerede foreslått. Svar på den.
       *[early] En avtale kan foreslås ved finalebordet, når en hånd er spilt.
    }
refused-proposed-just-now = Forrige avtale ble ikke noe av. En ny kan foreslås når en spiller går ut, eller etter { $minutes } min til med spill.
refused-proposal-closed =
    { $why ->
        [paused] Spillet har pause. Avstemningen åpner igjen når det fortsetter.
       *[over] Den avstemningen er ikke åpen.
    }
refused-not-in-the-proposal = Bare de som fortsatt er med, kan stemme.
button-propose = Foreslå en avtale
button-do-propose = Foreslå den
button-agree = Godta
button-agree-to = Godta, for { $amount }
button-play-on = Nei, spill videre
ask-propose = 🤝 Foreslå å avslutte og dele premiene etter sjetonger? Slik stackene sto etter siste hånd, ville spillerne fått:
deal-how = Alle må si ja innen { $seconds } sekunder, mellom to hender. Forslaget er ditt ja, hvis ikke stackene endres først.
deal-keeps-bounty = Alle beholder også sin egen dusør på { $amount }.
deal-proposed = Avstemningen er åpen, på hver plass.
deal-after-the-hand = Avstemningen åpner når denne hånden er ferdig, med stackene slik de er da.
deal-after-the-pause = Avstemningen åpner etter pausen, når ingen hånd pågår.
deal-made = Alle godtok. Premien din på { $amount } er i lommeboken.
news-no-deal = Ikke alle godtok avtalen, så spillet fortsetter.
ping-vote = { $mention } En avtale er foreslått, og trenger svaret ditt.
