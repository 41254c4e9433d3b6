### The welcome, /help and /rules.

## /help

help-group-events = Een spel vinden
button-help-players = Commando’s
button-help-hosts = Voor hosts
button-help-admins = Voor beheerders
help-own-tournament-create = Open een sit-and-go, die begint zodra hij vol is
help-own-tournament-start = Start je eigen sit-and-go nu
help-own-tournament-cancel = Gelast je eigen sit-and-go af voordat hij begint
help-deal =
    Iedereen betaalt de ante en krijgt { $cards ->
        [2] één dichte kaart
       *[3] twee dichte kaarten
    } en één open kaart.
help-bring-in =
    Wie de { $playing ->
        [low] hoogste
       *[high] laagste
    } open kaart heeft, moet de bring-in van { $amount } betalen. De anderen folden, callen of verhogen.
help-no-bring-in =
    Wie de { $playing ->
        [low] laagste
       *[high] hoogste
    } open kaart heeft, begint en mag checken of inzetten.
help-streets =
    Er volgen nog { $up ->
        [2] twee
        [4] vier
       *[3] drie
    } open kaarten{ $last ->
        [up] {""}
       *[down] {" "}en een laatste dichte
    }, met na elke kaart een inzetronde. De { $playing ->
        [low] laagste
       *[high] beste
    } open hand begint.
help-fixed-limit =
    Inzetten en verhogingen zijn { $small } tot en met je { $cards ->
        [3] derde
       *[4] vierde
    } kaart, en daarna { $big }.
help-pot-limit = Je mag elk bedrag inzetten, van { $least } tot de grootte van de pot.
help-no-limit = Je mag elk bedrag inzetten, van { $least } tot je hele stack.
help-start = Zo speel je: `/join`, dan `/ante`, en daarna tik je op de knoppen. Nog nooit stud gespeeld? Met `/practice` begin je meteen, met tips.
ranks-high = Hoge handen, de beste eerst
ranks-low = Lage handen, de beste eerst
ranks-spades = Dichte schoppen, de beste eerst
ranks-best-low = de beste lage hand
ranks-low-any = Vergelijk eerst de hoogste kaart. Azen zijn laag, straights en flushes tellen niet, en een hand met een paar verliest altijd van een hand zonder.
ranks-low-eight = Een lage hand bestaat uit vijf verschillende waarden van **acht of lager**. Vergelijk eerst de hoogste kaart. Azen zijn laag, en straights en flushes tellen niet.
category-five-of-a-kind = five of a kind
category-straight-flush = straight flush
category-quads = four of a kind
category-full-house = full house
category-flush = flush
category-straight = straight
category-trips = three of a kind
category-two-pair = twee paar
category-four-flush = flush van vier kaarten
category-four-straight = straight van vier kaarten
category-pair = één paar
category-high-card = hoge kaart
help-group-seat = Je plaats
help-group-hand = Tijdens een hand
help-group-chips = Fiches en resultaten
help-group-about = Info
help-group-host = Hosts
help-group-dealer = Beheerders
help-terms = Een **straat** is een nieuwe kaart met de inzetronde erbij. **Checken** is gratis meegaan als niemand heeft ingezet, en **callen** is een inzet evenaren. **Mucken** is een verslagen hand aan het eind ongezien weggooien.

## The welcome

welcome-title = Jullie dealer is er
welcome-text = Ik deel Seven Card Stud, Razz en meer. Met **Spelen** ga je aan tafel met anderen op deze server. Met **Oefenen** krijg je meteen een hand tegen computerspelers.
welcome-small-print = Fiches zijn gratis en niets waard. `/help` toont de commando’s.
button-play = Spelen
button-practice = Oefenen
button-how-to-play = Speluitleg
button-set-up = Instellen

## /rules

rules-mixed = Dit is een mixed game: Stud, Razz en Hi-Lo wisselen elkaar af, elk zoveel handen als er spelers zijn.
rules-buy-in = Buy-in { $usual } (van { $least } t/m { $most })
rules-clock = { $seconds } seconden per beurt
rules-folded-listed = Gefolde open kaarten worden getoond
rules-language = Taal in het kanaal: { $language }
rules-house = Huisregels: { $preset }
rules-custom = aangepast
rules-changing = Dit geldt voor de lopende hand. Vanaf de volgende: { $upcoming }
rule-differs = { $rule } ⚠️ wijkt af van de standaard
rule-raises =
    Eén inzet en maximaal { $value ->
        [one] één verhoging
       *[other] { $value } verhogingen
    } per inzetronde
rule-heads-up-cap =
    { $value ->
        [no] Geen cap in een inzetronde die met twee spelers begint
       *[yes] De cap geldt ook met twee spelers
    }
rule-bring-in =
    { $value ->
        [no] Geen bring-in: de beste open kaart begint en mag checken
       *[yes] De slechtste open kaart moet de bring-in betalen
    }
rule-bring-in-tie =
    { $value ->
        [seat] Bij gelijke kaarten betaalt de vroegste positie de bring-in
        [norwegian-suit] Bij gelijke kaarten bepaalt de kleur de bring-in, van laag naar hoog `♥ ♣ ♦ ♠`
       *[suit] Bij gelijke kaarten bepaalt de kleur de bring-in, van laag naar hoog `♣ ♦ ♥ ♠`
    }
rule-board-tie =
    { $value ->
        [high-suit] Bij gelijke open handen begint de hoogste kleur van de hoogste kaart
        [low-suit] Bij gelijke open handen begint de laagste kleur van de hoogste kaart
       *[seat] Bij gelijke open handen begint de vroegste positie
    }
rule-open-pair =
    { $value ->
        [no] Geen dubbele inzet bij een open paar op de vierde straat
       *[yes] Bij Stud mag de dubbele inzet als er op de vierde straat een open paar ligt
    }
rule-pot-counts-call =
    { $value ->
        [no] Bij pot limit verhoog je met hoogstens wat er al in de pot zit
       *[yes] Bij pot limit telt je call mee voor de pot als je verhoogt
    }
rule-everyone-shows =
    { $value ->
        [yes] Iedereen toont de kaarten bij de showdown
       *[no] Verliezende handen worden ongezien gemuckt
    }
rules-time-bank = Tijdbank: twee keer { $seconds } seconden extra, en één keer erbij per { $hands } handen
rules-other-house = andere huisregels
