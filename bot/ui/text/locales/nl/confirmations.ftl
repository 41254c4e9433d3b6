# The buttons under a question. Each names what it does.

button-go-back = Terug
button-do-take = { $amount } afnemen
button-do-set = Op { $amount } zetten
button-do-season = Seizoen afsluiten
button-do-no-hosts = Hostrol weghalen
button-do-ban = Speler verbannen
button-do-reset = Instellingen wissen
button-do-kick = Speler wegsturen
button-do-close = Tafel sluiten
button-do-void = Hand ongeldig verklaren
button-do-start = Nu starten
button-do-cancel = Afgelasten en terugbetalen
button-do-finish = Beëindigen en uitbetalen
button-do-quit = Voorgoed stoppen
button-do-call-off = Avond afgelasten
button-do-forget = Vergeet mij voorgoed
went-back = Er is niets gewijzigd.
