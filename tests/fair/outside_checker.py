"""A checker that follows `docs/fair-deal.md`, and uses nothing from the bot."""

import hashlib
import re


def h(*parts):
    return hashlib.sha256(":".join(str(part) for part in parts).encode("utf-8")).hexdigest()


def seed_of(hand):
    return h("seed", hand["_fair_seal"], *(cut["hash"] for cut in hand["_fair_cuts"]))


def order_of(hand):
    seed = seed_of(hand)
    return sorted(range(52), key=lambda position: h("order", seed, position))


def deal_and_earning_rank(hand):
    code = hand["variant"][1:]
    if code == "HG":
        return hand["_game"]["deal"].split(), hand["_game"].get("extra_card_for")
    return ("DU U U U" if code.startswith("5S") else "DDU U U U D").split(), "4" if code == "7S/BB" else None


def cards_by_place(hand):
    n, (streets, earning) = len(hand["starting_stacks"]), deal_and_earning_rank(hand)
    first, later = len(streets[0]), len(streets) - 1
    held, still_in, placed = {p: [] for p in range(1, n + 1)}, list(range(1, n + 1)), {}
    stub, burns, due, extra = list(range(first * n, 52)), [], [], []
    for words in map(str.split, hand["actions"]):
        if words[1] == "f":
            still_in.remove(int(words[0][1:]))
        if words[1] == "sm" and words[2:] != ["-"]:
            assert set(re.findall("..", "".join(words[2:]))) <= set(held[int(words[0][1:])])
        if words[0] != "d":
            continue
        p, cards = int(words[2][1:]) if words[1] == "dh" else None, re.findall("..", words[-1])
        is_extra = len(cards) == 1 and extra and not due
        if len(cards) == first:
            placed |= {c * n + p - 1: card for c, card in enumerate(cards)}
        elif is_extra:
            assert extra.pop(0) == p
            placed[stub.pop(0)] = cards[0]
        else:
            if not due:
                last = len(burns) == later - 1
                stub += burns if last else []
                due = [None] if last and len(stub) < len(still_in) + 2 else list(still_in)
                burns.append(stub.pop(0))
            assert due.pop(0) == p
            placed[stub.pop(0)] = cards[0]
        if not is_extra and len(burns) < later and cards[-1][0] == earning:
            extra.append(p)
        held.get(p, []).extend(cards)
    return {place: card for place, card in placed.items() if card != "??"}


def check(hand):
    seal, hashes, salts = hand["_fair_seal"], hand["_fair_hashes"], hand["_fair_salts"]
    assert (hand["_fair_version"], len(hashes)) == (1, 52)
    assert seal == h("seal", hand["_fair_table"], hand["_fair_deal"], *hashes)
    assert all(cut["hash"] == h("cut", seal, cut["text"]) for cut in hand["_fair_cuts"] if "text" in cut)
    order, known = order_of(hand), cards_by_place(hand)
    assert set(salts) == {str(order[place]) for place in known}
    assert len(set(known.values())) == len(known)
    for place, card in known.items():
        assert hashes[order[place]] == h("card", salts[str(order[place])], card)
