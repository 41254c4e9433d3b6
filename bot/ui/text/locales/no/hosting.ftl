## A host who has a stake

refused-host-has-entered = Du har selv meldt deg på denne turneringen, så det må en administrator gjøre, eller en vert som ikke er påmeldt.
refused-host-could-re-enter = Du kan fortsatt kjøpe deg inn igjen i denne turneringen, så en administrator eller en annen vert må avslutte den.
refused-too-little-notice = Du er selv påmeldt denne turneringen, så de andre må få { $minutes } minutters varsel. Gi den et nytt tidspunkt under **Administrer**, eller spør en administrator.
