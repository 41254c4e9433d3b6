# The buttons under a question. Each names what it does.

button-go-back = Gå tilbake
button-do-take = Ta { $amount }
button-do-set = Sett til { $amount }
button-do-season = Avslutt sesongen
button-do-no-hosts = Fjern vertsrollen
button-do-ban = Utesteng spilleren
button-do-reset = Fjern innstillingene
button-do-kick = Fjern spilleren
button-do-close = Steng bordet
button-do-void = Annuller hånden
button-do-start = Start nå
button-do-cancel = Avlys og betal tilbake
button-do-finish = Avslutt og betal ut
button-do-quit = Forlat for godt
button-do-call-off = Avlys kvelden
button-do-forget = Glem meg for godt
went-back = Ingenting er endret.
