## A host who has a stake

refused-host-has-entered = Je hebt je zelf voor dit toernooi ingeschreven, dus dat moet een beheerder doen, of een host die niet meedoet.
refused-host-could-re-enter = Je kunt je nog opnieuw inkopen in dit toernooi, dus een beheerder of een andere host moet het beëindigen.
refused-too-little-notice = Je doet zelf mee aan dit toernooi, dus de anderen moeten het { $minutes } minuten van tevoren weten. Kies een nieuwe tijd onder **Beheren**, of vraag het een beheerder.

## Higher stakes

ask-higher-stakes = Dat ligt ver boven de inzetten waarmee deze spelers akkoord gingen. Ze slaan over tot ze op **Meedoen** tikken. Hun stacks:
button-do-raise-stakes = Inzetten verhogen
status-stakes-rose = De inzetten zijn verhoogd: **{ $stakes }**. Tik op **Meedoen** om hiervoor te spelen, of vertrek met je stack.
ping-stakes-rose = De inzetten hier zijn verhoogd: **{ $stakes }**. Je slaat over tot je op **Meedoen** tikt.
refused-stakes-rose = De inzetten zijn verhoogd sinds die knop verscheen. Bekijk ze, en tik nog eens op **Meedoen** als je akkoord gaat.
refused-buy-in-rose = De buy-in is hier verhoogd: je moet nu minstens { $least } bijkopen. Wil je dat, typ dan `/rebuy` met het bedrag.
