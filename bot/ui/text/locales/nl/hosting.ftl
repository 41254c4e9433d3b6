## A host who has a stake

refused-host-has-entered = Je hebt jezelf voor dit toernooi ingeschreven, dus dat moet een beheerder doen, of een host die niet meedoet.
refused-host-could-re-enter = Je kunt je nog opnieuw inkopen in dit toernooi, dus een beheerder of een andere host moet het beëindigen.
refused-kicked-a-player = Je hebt als host een speler uit dit toernooi verwijderd, dus je kunt je niet meer inschrijven.
refused-too-little-notice = Je doet zelf mee aan dit toernooi, dus de anderen moeten het { $minutes } minuten van tevoren weten. Kies een nieuwe tijd onder **Beheren**, of vraag het een beheerder.

## Higher stakes

ask-higher-stakes = Dat ligt ver boven de inzetten waarmee deze spelers akkoord gingen. Ze staan op sit-out tot ze op **Meedoen** tikken. Hun stacks:
button-do-raise-stakes = Inzetten verhogen
status-stakes-rose = De inzetten zijn verhoogd: **{ $stakes }**. Tik op **Meedoen** om hiervoor te spelen, of vertrek met je stack.
ping-stakes-rose = De inzetten hier zijn verhoogd: **{ $stakes }**. Je staat op sit-out tot je op **Meedoen** tikt.
refused-stakes-rose = De inzetten zijn verhoogd sinds die knop verscheen. Bekijk ze, en tik nog eens op **Meedoen** als je akkoord gaat.
refused-buy-in-rose = De buy-in is hier verhoogd: je moet nu minstens { $least } bijkopen. Wil je dat, typ dan `/rebuy` met het bedrag.

## A member's private thread

ask-private-table = Wie deze privéthread heeft gemaakt, kan er midden in een hand een speler uit verwijderen. Daarom kan hier alleen `/practice`. Voor echte fiches kan ik je een plaats geven in een privéthread van mezelf.
button-open-private-table = Privétafel openen
button-join-private-table = Aan de privétafel gaan zitten
private-table-thread = Privétafel
private-table-seated = Je hebt een plaats in { $channel }. De anderen komen daar door hier `/join` te typen.
private-table-ready = Hier is je tafel. Tik op **Meedoen** om te spelen, en vermeld wie je wilt binnenlaten.
refused-members-thread = In een privéthread deel ik alleen om echte fiches als een beheerder of ikzelf hem heb gemaakt. `/join` biedt je zo'n thread aan, en `/practice` werkt hier gewoon.
refused-no-private-thread = Ik kan hier geen privéthread openen. Een beheerder kan me de machtiging ‘Privéthreads maken’ geven, of je gebruikt `/join` in een kanaal.

## A cash night that costs more than people signed up for

signed-up-buy-in = Voor je plaats gaat er hoogstens { $usual } uit je portemonnee.
ping-night-dearer = { $name } is duurder geworden: **{ $stakes }**, met een buy-in van { $usual }. Een plaats kost minstens { $least }.
night-sign-up-again = Dat is meer dan waarvoor je je hebt aangemeld, dus je krijgt alleen een plaats als je opnieuw op **Aanmelden** tikt.
night-buy-in-stays = Je buy-in blijft zoals bij je aanmelding, tenzij je opnieuw op **Aanmelden** tikt.
ping-left-out-dearer = { $name } is begonnen, maar een plaats kost nu minstens { $least }, en dat is meer dan waarvoor je je had aangemeld. Gebruik `/join` als je er een wilt.

## Chips in play when the wallets are reset

season-chips-in-play = Fiches in het spel boven dat bedrag vervallen ook, in totaal { $amount }: van een stack na de hand, en van een toernooi bij de uitbetaling.
news-stack-cut = Er is een nieuw seizoen begonnen, dus { $name } houdt alleen wat het starttegoed dekt.
told-stack-cut = Er is een nieuw seizoen begonnen, en er is { $amount } aan fiches van vorig seizoen van je stack gehaald.
