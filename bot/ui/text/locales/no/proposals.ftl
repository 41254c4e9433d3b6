### Proposing at a final table to share the prizes.

refused-no-proposal-now =
    { $why ->
        [nothing] Denne turneringen har ingen premier å dele.
        [entries] En avtale må vente til påmeldingen stenger, siden premiene ikke er endelige før det.
        [open] En avtale er allerede foreslått. Svar på den.
       *[early] En avtale kan foreslås ved finalebordet, når en hånd er spilt.
    }
refused-proposed-just-now = Forrige avtale ble ikke noe av. En ny kan foreslås når en spiller går ut, eller etter { $minutes } min til med spill.
refused-proposal-closed = Den avstemningen er ikke åpen.
refused-not-in-the-proposal = Bare de som fortsatt er med, kan stemme.
