"""Purses: those of creatures, and the party's funds."""

from collections.abc import Mapping
from fractions import Fraction

from tabard.engine.game.protocol import Play
from tabard.engine.model.coinage import Coinage
from tabard.engine.model.state import Creature
from tabard.engine.model.treasury import Coin, Fund
from tabard.reading.sums_of_money import coin_key
from tabard.reading.words import match
from tabard.refusal import LARGEST_NUMBER, Illegal, OverLimit, Unknown

Holder = Creature | str
"""A creature, or the name of a fund."""

STASH = "stash"


def coinage(play: Play) -> Coinage:
    own = play.game.improviser.coins
    if named := play.state.treasury.coins:
        return Coinage(named)
    return Coinage([Coin(own[0] if own else "coins")], own)


def funds(play: Play) -> Mapping[str, Fund]:
    return {STASH: play.state.treasury.stash, **play.game.belongings.funds(play)}


def holder_named(play: Play, name: str) -> Holder:
    """Find a fund or a creature. One who has a fund's id can be named in capitals."""
    fund = match(name, funds(play))
    shadowed = name != fund and match(name, (each.name for each in play.seen()))
    return fund if fund and not shadowed else play.creature(name)


def called(holder: Holder) -> str:
    return f"the {holder}" if isinstance(holder, str) else holder.name


def balance(play: Play, holder: Holder) -> int:
    if isinstance(holder, str):
        return funds(play)[holder].money
    return play.game.belongings.purse(holder)


def add_money(play: Play, holder: Holder, amount: int) -> None:
    if amount > 0 and balance(play, holder) + amount > LARGEST_NUMBER:
        raise OverLimit(f"A purse holds at most {coinage(play).words(LARGEST_NUMBER)}.")
    if isinstance(holder, str):
        funds(play)[holder].money += amount
    else:
        play.game.belongings.add_money(play, holder, amount)


def require_money(play: Play, holder: Holder, amount: int) -> None:
    if amount > (has := balance(play, holder)):
        words = coinage(play).words
        play.forbid(f"That takes {words(amount)}, and {called(holder)} has {words(has)}.")


def charge(play: Play, holder: Holder, price: int) -> int:
    """Take a price from a purse, and return what was paid. The GM may waive some or all of it."""
    require_money(play, holder, price)
    paid = play.charge(price, balance(play, holder))
    add_money(play, holder, -paid)
    return paid


def require_payable(play: Play, payer: Holder, amount: int) -> None:
    if amount and not balance(play, payer):
        whose = f"The {payer}" if isinstance(payer, str) else payer.name
        coins = coinage(play).coins
        raise Illegal(f"{whose} has no {'money' if len(coins) > 1 else coins[0].name}.")
    require_money(play, payer, amount)


def transfer(play: Play, payer: Holder, payee: Holder | None, amount: int) -> int:
    """Move money, or with no payee spend it, and return how much changed hands.

    Even with a waiver, nobody pays more than they have.
    """
    require_payable(play, payer, amount)
    amount = min(amount, balance(play, payer))
    add_money(play, payer, -amount)
    if payee is not None:
        add_money(play, payee, amount)
    return amount


def fill_from_file(play: Play, creature: Creature, written: str) -> None:
    """Fill a purse from a file. Coins that the table lacks are carried until it names them."""
    try:
        add_money(play, creature, coinage(play).read(written))
    except Unknown:
        play.game.belongings.put(play, creature, written, 1, play.content)


def empty(play: Play, creature: Creature) -> list[str]:
    """Take all of a creature's money, as loot."""
    if not (amount := balance(play, creature)):
        return []
    add_money(play, creature, -amount)
    return [coinage(play).words(amount)]


def name_coins(play: Play, coins: list[Coin]) -> None:
    """Change the table's coins. Every purse keeps its value in the usual one.

    That stays what it was if it is among them, and is otherwise the first.
    """
    old = coinage(play)
    kept = next((each for each in coins if coin_key(each.name) == coin_key(old.usual.name)), None)
    if play.game.belongings.fixed_coin and not (kept and kept.worth == 1):
        name = old.usual.name
        raise Illegal(
            f"{play.game.title} counts in {name}, which must stay the smallest coin. "
            f"Add larger ones, as in crowns=20, {name}."
        )
    usual = kept or coins[0]
    holders: list[Holder] = [*play.everyone(), *funds(play)]
    for holder in holders:
        had = balance(play, holder)
        if (has := Fraction(had * usual.worth, old.usual.worth)).denominator > 1:
            raise Illegal(
                f"Those coins cannot make the {old.words(had)} that {called(holder)} has. "
                "Change that purse first."
            )
        add_money(play, holder, int(has) - had)
    play.state.treasury.coins = [usual, *(each for each in coins if each is not usual)]
    _gather_loose_money(play)


def _gather_loose_money(play: Play) -> None:
    """Move into purses whatever was packed as a thing, and is money now."""
    money_in = coinage(play).money_in
    places: list[tuple[Holder, list[str]]] = [(STASH, play.state.treasury.stash.things)]
    places += [(c, pocket) for c in play.everyone() for pocket in play.game.belongings.pockets(c)]
    for holder, pocket in places:
        add_money(play, holder, sum(money_in(thing) or 0 for thing in pocket))
        pocket[:] = [thing for thing in pocket if money_in(thing) is None]
