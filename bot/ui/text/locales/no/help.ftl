### The welcome, /help and /rules.

## /help

help-group-events = Finn et spill
button-help-players = Kommandoer
button-help-hosts = For verter
button-help-admins = For administratorer
help-own-tournament-create = Åpne en sit-and-go, som starter når den er full
help-own-tournament-start = Start min egen sit-and-go nå
help-own-tournament-cancel = Avlys min egen sit-and-go før den starter
help-deal =
    Alle betaler ante og får { $cards ->
        [2] ett skjult kort
       *[3] to skjulte kort
    } og ett åpent.
help-bring-in =
    Den som har det { $playing ->
        [low] høyeste
       *[high] laveste
    } åpne kortet, må legge bring-in på { $amount }. De andre kaster seg, syner eller høyner.
help-no-bring-in =
    Den som har det { $playing ->
        [low] laveste
       *[high] høyeste
    } åpne kortet, begynner og kan sjekke eller satse.
help-streets =
    Så kommer { $up ->
        [2] to
        [4] fire
       *[3] tre
    } åpne kort til{ $last ->
        [up] {""}
       *[down] {" "}og et siste skjult
    }, med en budrunde etter hvert kort. Den { $playing ->
        [low] laveste
       *[high] beste
    } åpne hånden begynner.
help-fixed-limit =
    Innsatser og høyninger er på { $small } til og med det { $cards ->
        [3] tredje
       *[4] fjerde
    } kortet, og på { $big } etter det.
help-pot-limit = Du kan satse alt fra { $least } opp til størrelsen på potten.
help-no-limit = Du kan satse alt fra { $least } opp til hele stacken din.
help-start = Slik spiller du: `/join`, så `/ante`, og deretter bruker du knappene. Ny i stud? `/practice` gir deg kort med en gang, med tips.
ranks-high = Høye hender, den beste først
ranks-low = Lave hender, den beste først
ranks-spades = Skjulte spar, den beste først
ranks-best-low = den beste lave hånden
ranks-low-any = Sammenlign det høyeste kortet først. Ess er lavt, straight og flush teller ikke, og en hånd med par taper alltid mot en uten.
ranks-low-eight = En lav hånd krever fem ulike verdier på **åtte eller lavere**. Sammenlign det høyeste kortet først. Ess er lavt, og straight og flush teller ikke.
category-five-of-a-kind = fem like
category-straight-flush = straight flush
category-quads = fire like
category-full-house = hus
category-flush = flush
category-straight = straight
category-trips = tress
category-two-pair = to par
category-four-flush = flush på fire kort
category-four-straight = straight på fire kort
category-pair = ett par
category-high-card = høyt kort
help-group-seat = Plassen din
help-group-hand = I en hånd
help-group-chips = Sjetonger og resultater
help-group-about = Info
help-group-host = Verter
help-group-dealer = Administratorer
help-terms = En **gate** er et nytt kort og budrunden som følger. Å **sjekke** er å bli med gratis når ingen har satset, og å **syne** er å matche en innsats. Å **mucke** er å kaste en slått hånd til slutt uten å vise den.

## The welcome

welcome-title = Dealeren er her
welcome-text = Jeg deler ut Seven Card Stud, Razz og mer. **Spill** gir deg plass ved et bord med andre på serveren. **Øv** gir deg en hånd mot datamotstandere med en gang.
welcome-small-print = Sjetongene er gratis og uten verdi. `/help` viser kommandoene.
button-play = Spill
button-practice = Øv
button-how-to-play = Slik spiller du
button-set-up = Sett opp

## /rules

rules-mixed = Dette er mixed game: Stud, Razz og Hi-Lo spilles etter tur, like mange hender av hvert som det er spillere.
rules-buy-in = Innkjøp { $usual } (fra { $least } til { $most })
rules-clock = { $seconds } sekunder per tur
rules-folded-listed = Kastede åpne kort vises
rules-language = Språk i kanalen: { $language }
rules-house = Husregler: { $preset }
rules-custom = egne
rules-changing = Dette gjelder hånden som spilles nå. Fra neste hånd: { $upcoming }
rule-differs = { $rule } ⚠️ avviker fra standard
rule-raises =
    Én innsats og inntil { $value ->
        [one] én høyning
       *[other] { $value } høyninger
    } per budrunde
rule-heads-up-cap =
    { $value ->
        [no] Ikke noe tak i en budrunde som starter med to spillere
       *[yes] Taket gjelder også med to spillere
    }
rule-bring-in =
    { $value ->
        [no] Ingen bring-in: det beste åpne kortet begynner og kan sjekke
       *[yes] Det dårligste åpne kortet må legge bring-in
    }
rule-bring-in-tie =
    { $value ->
        [seat] Ved like kort går bring-in til den som sitter først
        [norwegian-suit] Ved like kort avgjør fargen bring-in, lavest først `♥ ♣ ♦ ♠`
       *[suit] Ved like kort avgjør fargen bring-in, lavest først `♣ ♦ ♥ ♠`
    }
rule-board-tie =
    { $value ->
        [high-suit] Ved like åpne hender begynner den med høyest farge på det høyeste kortet
        [low-suit] Ved like åpne hender begynner den med lavest farge på det høyeste kortet
       *[seat] Ved like åpne hender begynner den som sitter først
    }
rule-open-pair =
    { $value ->
        [no] Ingen dobbel innsats ved åpent par på fjerde gate
       *[yes] I Stud tillater et åpent par på fjerde gate dobbel innsats
    }
rule-pot-counts-call =
    { $value ->
        [no] I pot limit kan du høyne med høyst det som ligger i potten
       *[yes] I pot limit regnes synen med i potten når du høyner
    }
rule-everyone-shows =
    { $value ->
        [yes] Alle viser kortene ved showdown
       *[no] Tapende hender vises ikke
    }
rules-time-bank = Tidsbank: { $seconds } sekunder ekstra, to ganger, og én gang til for hver { $hands }. hånd
rules-other-house = andre husregler
