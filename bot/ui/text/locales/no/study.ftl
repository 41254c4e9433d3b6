### Stepping through a finished hand, and Leaks

button-step-through = Steg for steg
button-leaks = Svakheter
study-practice-hand = Øvingshånd #{ $number }
history-practice = Dine siste øvingshender
review-no-decision = 🔎 Du hadde ingen valg å ta i denne hånden.

leaks-title = Svakheter
leaks-working = ⏳ Går gjennom { $count ->
    [one] den ene hånden din
   *[other] de siste { $count } hendene dine
}…
leaks-basis = { $count ->
    [one] Én hånd
   *[other] { $count } nylige hender
}, ved siden av eksperten ved like store bord. Om du vant eller tapte dem, teller ikke.
leaks-too-few = For få hender til å si hvordan du spiller: { $count } så langt, og det trengs { $needed }.
leaks-plays = Spiller tredje gate
leaks-raises = Høyner på tredje gate
leaks-showdowns = Går til showdown
leaks-folds = Kaster seg mot en innsats
leaks-rate = { $what }: { $own } · ekspert { $expert }
leaks-rate-too-few = { $what }: for få til å si noe
leaks-marks = ▲ og ▼ viser et avvik som er for stort til å være tilfeldig.
leaks-without-expert = Utelatt fordi spillet ikke har noen ekspert: { $count }.
leaks-absent = Utelatt fordi dealeren måtte spille for deg: { $count }.
leaks-doubts = De mest tvilsomme valgene
leaks-doubt = { $street }: { $action } · ekspert: { $advice }
leaks-no-doubts = Eksperten ville spilt disse hendene omtrent likt.

refused-study-in-a-hand = Se tilbake og Svakheter venter til hånden din i { $channel } er over. Stå over for å studere mellom hendene.
refused-study-not-played = Du spilte ikke hånd #{ $number }, så den kan ikke vises fra din plass. `/history` viser hendene dine.
refused-study-not-kept = Den øvingshånden er ikke lagret. `/history` har de siste { $kept } som du spilte ferdig.
refused-study-other-rules = Hånd #{ $number } ble delt av en eldre versjon, og kan ikke gås gjennom på nytt.
