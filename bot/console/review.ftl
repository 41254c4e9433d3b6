### `stud-dealer review`. English only.

usage-review = judge one player's decisions in PHH hand histories, and list their leaks
usage-player = a name in the file, or a seat such as p1
review-hand = Hand { $number }, { $game }
review-decision = { $street }, { $cards } ({ $percent }%): { $action }.{ $verdict ->
    [doubtful] {" "}{ $by ->
        [expert] The expert
       *[general] With no expert for this game, a rough estimate
    } says { $advice }: { $why }
   *[fine] {""}
}
review-no-such-player = No player is named '{ $name }'. The players include { $names }. A seat, such as p1, works too.
review-two-seats = Several players have that name. Name the seat instead: { $seats }.
review-unknown-cards = The hole cards of { $name } are unknown (??) from { $street } on, so those decisions cannot be reviewed.
review-unknown-up-cards = A rival's up-card is unknown (??), so the advice supposes one.
review-too-many = The limit is { $most } hands, and the rest was not read. Give fewer files, or split one before any line such as [1000].
