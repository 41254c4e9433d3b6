### Stepping through a finished hand, and Leaks

button-step-through = Stap voor stap
button-leaks = Zwakke plekken
study-practice-hand = Oefenhand #{ $number }
history-practice = Je laatste oefenhanden
review-no-decision = 🔎 Je hoefde in deze hand niets te beslissen.

leaks-title = Zwakke plekken
leaks-working = ⏳ Bezig met { $count ->
    [one] je ene hand
   *[other] je laatste { $count } handen
}…
leaks-basis = { $count ->
    [one] Eén hand
   *[other] { $count } recente handen
}, naast de expert aan even grote tafels. Of je ze won of verloor, telt niet.
leaks-too-few = Te weinig handen om te zeggen hoe je speelt: { $count } tot nu toe, en er zijn er { $needed } nodig.
leaks-plays = Speelt de derde straat
leaks-raises = Verhoogt op de derde straat
leaks-showdowns = Gaat naar de showdown
leaks-folds = Foldt op een inzet
leaks-rate = { $what }: { $own } · expert { $expert }
leaks-rate-too-few = { $what }: te weinig om iets te zeggen
leaks-marks = ▲ en ▼ staan bij een verschil dat te groot is voor toeval.
leaks-without-expert = Weggelaten omdat het spel geen expert heeft: { $count }.
leaks-absent = Weggelaten omdat de dealer voor je moest spelen: { $count }.
leaks-doubts = Twijfelachtigste keuzes
leaks-doubt = { $street }: { $action } · expert: { $advice }
leaks-no-doubts = De expert zou deze handen ongeveer zo gespeeld hebben.

refused-study-in-a-hand = Terugblik en Zwakke plekken wachten tot je hand in { $channel } voorbij is. Kies Sit-out om tussen de handen te studeren.
refused-study-not-played = Je speelde hand #{ $number } niet mee, dus die is niet vanaf jouw plaats te zien. `/history` toont je handen.
refused-study-not-kept = Die oefenhand is niet bewaard. `/history` heeft de laatste { $kept } die je uitspeelde.
refused-study-other-rules = Hand #{ $number } is door een oudere versie gedeeld en kan niet opnieuw worden doorlopen.
