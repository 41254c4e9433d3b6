## A host who has a stake

refused-host-has-entered = Je hebt je zelf voor dit toernooi ingeschreven, dus dat moet een beheerder doen, of een host die niet meedoet.
refused-host-could-re-enter = Je kunt je nog opnieuw inkopen in dit toernooi, dus een beheerder of een andere host moet het beëindigen.
refused-too-little-notice = Je doet zelf mee aan dit toernooi, dus de anderen moeten het { $minutes } minuten van tevoren weten. Kies een nieuwe tijd onder **Beheren**, of vraag het een beheerder.
