### The dealer's words for one hand. Plain text, with no markdown.

game-stud = Seven Card Stud
game-razz = Razz
game-hilo = Stud Hi-Lo
game-mixed = Mixed: Stud, Razz, Hi-Lo
stakes-fixed-limit = { $small }/{ $big } limit
stakes-pot-limit = pot limit, min. inzet { $least }
stakes-no-limit = no limit, min. inzet { $least }
street =
    { $street ->
        [2] Tweede straat
        [3] Derde straat
        [4] Vierde straat
        [5] Vijfde straat
        [6] Zesde straat
       *[7] Zevende straat
    }

## Hands. $top is a rank-one; $first and $second are rank-many. A low ace is rank 1.
## A straight keeps its English name, since "straat" is a street here.

rank-one =
    { $rank ->
        [2] twee
        [3] drie
        [4] vier
        [5] vijf
        [6] zes
        [7] zeven
        [8] acht
        [9] negen
        [10] tien
        [11] boer
        [12] vrouw
        [13] heer
       *[14] aas
    }
rank-many =
    { $rank ->
        [2] tweeën
        [3] drieën
        [4] vieren
        [5] vijven
        [6] zessen
        [7] zevens
        [8] achten
        [9] negens
        [10] tienen
        [11] boeren
        [12] vrouwen
        [13] heren
       *[14] azen
    }
hand-high-card = { $top } hoog
hand-pair = een paar { $first }
hand-four-straight = een straight van vier kaarten, { $top } hoog
hand-four-flush = een flush van vier kaarten, { $top } hoog
hand-two-pair = twee paar, { $first } en { $second }
hand-trips = drie { $first }
hand-straight = een straight, { $top } hoog
hand-flush = een flush, { $top } hoog
hand-full-house = een full house, { $first } over { $second }
hand-quads = vier { $first }
hand-straight-flush = een straight flush, { $top } hoog
hand-royal-flush = een royal flush
hand-five-of-a-kind = vijf { $first }
hand-spade = schoppen { $top } dicht
hand-low = { $ranks } laag

## Actions. No full stop, since several may share a line.

did-fold = { $name } foldt
did-check = { $name } checkt
did-call = { $name } callt { $amount }
did-bring-in = { $name } betaalt de bring-in van { $amount }
did-bet = { $name } zet { $amount } in
did-complete = { $name } vult aan tot { $amount }
did-raise = { $name } verhoogt naar { $amount }
did-all-in = { $action } en is all-in

## Why

why-brings-in =
    { $name } moet de bring-in betalen: { $cards } is de { $wanted ->
        [highest] hoogste
       *[lowest] laagste
    } open kaart.
why-brings-in-all-in =
    { $name } heeft de { $wanted ->
        [highest] hoogste
       *[lowest] laagste
    } open kaart, { $cards }, maar is all-in, dus { $next } mag de bring-in betalen of folden.
why-opens =
    { $name } begint: { $cards } is de { $wanted ->
        [lowest] laagste
       *[highest] beste
    } open hand.
why-opens-all-in =
    { $name } heeft de { $wanted ->
        [lowest] laagste
       *[highest] beste
    } open hand, { $cards }, maar is all-in, dus { $next } begint.
why-tie-suit = Bij gelijke kaarten beslist de kleur.
why-tie-seat = Bij gelijke kaarten begint de vroegste positie.
why-open-pair = Er ligt een open paar, dus iedereen mag inzetten of verhogen met de dubbele inzet van { $amount }.
why-capped = De cap is bereikt: op deze straat mag niemand meer verhogen.
why-common-card = Er zijn te weinig kaarten over, dus { $card } is een gemeenschappelijke kaart: die hoort bij elke hand.
why-no-low = Niemand in deze pot heeft een lage hand van acht of lager, dus de hoge hand wint alles.
why-no-spade = Niemand in deze pot heeft een dichte schoppen, dus de hoge hand wint alles.
why-wild = Joker: { $cards }.
wild-as = { $card } als { $other }
wild-rank = Jokers: { $rank }
why-kicker = De kicker { $card } beslist.

## Pots

pot-main = Hoofdpot ({ $amount }): het deel waar { $name } all-in om meespeelt.
pot-side = Zijpot { $number } ({ $amount }): de inzetten boven de all-in van { $name }.
won-spade =
    { $name } wint { $amount } met de { $wanted ->
        [lowest] laagste
       *[highest] hoogste
    } dichte schoppen: { $card }.
won-own-spade = { $amount } met { $hand }.
won-uncontested = { $name } wint { $amount }.
won-with =
    { $name } wint { $amount }{ $half ->
        [high] {" "}van de hoge pot
        [low] {" "}van de lage pot
       *[whole] {""}
    } met { $hand }: { $cards }.

## A hand told afterwards

story-antes = De antes zijn samen { $amount }.
story-extra-card = { $name } krijgt een extra dichte kaart: { $card }.
story-returned = { $name } krijgt { $amount } terug: niemand heeft dat gecalld.
story-shows = { $name } toont { $cards }.
story-timed-out = { $action } (de tijd was om, dus de dealer speelde).
story-away = { $action } (afwezig, dus de dealer speelde).
story-mucks = { $name } muckt.
story-result = Uitslag

## Illegal actions

refused-no-betting-now = Er is nu geen inzetronde.
refused-out-of-turn = Een andere speler is aan de beurt.
refused-must-bring-in = Jij hebt de bring-in, dus je kunt niet checken of folden. Je kunt de bring-in van { $amount } betalen of hoger openen.
refused-cannot-check = Je kunt niet checken: meegaan kost { $amount }. Je kunt callen of folden.
refused-capped = De cap is bereikt op deze straat. Je kunt { $amount } callen of folden.
refused-not-reopened = Die all-in was zo klein dat je niet opnieuw mag verhogen. Je kunt { $amount } callen of folden.
refused-too-short-to-raise = Je hebt te weinig fiches om te verhogen. Je kunt all-in callen voor { $amount }.
refused-nobody-can-call = Niemand heeft genoeg fiches om een verhoging te callen. Je kunt { $amount } callen.
refused-wrong-amount =
    Dat bedrag mag niet. Je kunt { $move ->
        [bet] { $amount } inzetten
        [complete] aanvullen tot { $amount }
       *[raise] verhogen naar { $amount }
    }.
refused-wrong-open-pair-amount =
    Dat bedrag mag niet. Nu er een open paar ligt, kun je { $move ->
        [bet] { $least } of { $most } inzetten
        [complete] aanvullen tot { $least } of { $most }
       *[raise] verhogen naar { $least } of { $most }
    }.
refused-out-of-range =
    Dat bedrag mag niet. Je kunt { $move ->
        [bet] minimaal { $least } en maximaal { $most } inzetten
       *[raise] verhogen naar minimaal { $least } en maximaal { $most }
    }.
