"""The verbs of purses and the stash, for a game that says where its belongings are kept."""

from tabard.engine.commands.command import PlayCommand
from tabard.engine.commands.rights import GM_ONLY, HOLDER, Rights
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.coinage import read_coins
from tabard.engine.model.stacks import Stack
from tabard.engine.model.state import Creature
from tabard.engine.rules.fights import forbid_in_fight
from tabard.engine.rules.money import purses, shops, things
from tabard.engine.rules.money.purses import STASH, Holder, called
from tabard.engine.verbs.campaign.loot import StashLoot
from tabard.engine.verbs.campaign.shops import Buy, CloseShop, Haggle, OpenShop, Refund, Sell
from tabard.reading.fields import MoneyText, Name, Quantity, Text, Who
from tabard.reading.words import choose, listed
from tabard.refusal import Illegal, Malformed


class CoinsNamed(Fact):
    kind = "money"
    coins: list[str]

    def sentence(self) -> str:
        return f"The table's coins: {listed(self.coins)}"


class PurseSet(Fact):
    kind = "money"
    holder: Holder
    had: str
    has: str

    def sentence(self) -> str:
        return f"The purse of {called(self.holder)} goes from {self.had} to {self.has}"


class Spent(Fact):
    kind = "money"
    payer: Creature
    money: str
    payee: Holder | None

    def sentence(self) -> str:
        if self.payee is None:
            return f"{self.payer} pays {self.money}"
        return f"{self.payer} gives {self.money} to {called(self.payee)}"


class Collected(Fact):
    kind = "money"
    taker: Creature
    money: str
    fund: str

    def sentence(self) -> str:
        return f"{self.taker} takes {self.money} from the {self.fund}"


class Stashed(Fact):
    kind = "stash"
    creature: Creature
    thing: str
    count: int
    taken_out: bool = False

    def sentence(self) -> str:
        stack = Stack(self.thing, self.count)
        if self.taken_out:
            return f"{self.creature} takes {stack} from the stash"
        return f"{self.creature} puts {stack} in the stash"


class Coins(PlayCommand[Play]):
    """Name the table's coins: `coins crowns`, or `coins gold=100, silver=10, copper`."""

    positional = "names"
    names: Text

    def run(self, play: Play) -> None:
        if counter := shops.open_counter(play):
            raise Illegal(f"{counter.shop.name} is trading in the old coins. Close it first.")
        purses.name_coins(play, read_coins(self.names))
        coins = purses.coinage(play).coins
        named = [f"{c.name} ({c.worth:,})" if len(coins) > 1 else c.name for c in coins]
        play.report(CoinsNamed(named), rule="coins")


class Purse(PlayCommand[Play]):
    """Set the money of a creature, the `stash` or the `guild`. With `+` or `-`, change it."""

    positional = "of money"
    of: Name
    money: Text

    def run(self, play: Play) -> None:
        holder, coins = purses.holder_named(play, self.of), purses.coinage(play)
        had, text = purses.balance(play, holder), self.money.strip()
        sign = {"+": 1, "-": -1, "−": -1}.get(text[:1])
        has = had + sign * coins.read(text[1:]) if sign else coins.read(text)
        if has < 0:
            raise Illegal(f"There is only {coins.words(had)} in the purse of {called(holder)}.")
        purses.add_money(play, holder, has - had)
        private = isinstance(holder, Creature) and not holder.hero
        fact = PurseSet(holder, coins.words(had), coins.words(has))
        play.report(fact, rule="gm-decides", gm_only=private)


class Spend(PlayCommand[Play]):
    """Pay money to someone in the story, or `to` a creature, the `stash` or the `guild`."""

    positional = "who money"
    phrase = "pay {money}[ to {to}]"
    who: Who
    money: MoneyText
    to: Name | None = None

    def run(self, play: Play) -> None:
        payer, coins = play.creature(self.who), purses.coinage(play)
        payee = None if self.to is None else purses.holder_named(play, self.to)
        forbid_in_fight(play, "Counting out money")
        if payee is payer:
            raise Illegal(f"{payer.name} needs someone else to give it to.")
        paid = purses.transfer(play, payer, payee, _some(coins.read(self.money)))
        play.report(Spent(payer, coins.words(paid), payee), rule="coins")


class Collect(PlayCommand[Play]):
    """Take money from the stash, or from another `fund` of the party's, such as the `guild`."""

    positional = "who money"
    phrase = "take {money} of the party's money"
    who: Who
    money: MoneyText
    fund: Name | None = None

    def run(self, play: Play) -> None:
        taker, coins = play.creature(self.who), purses.coinage(play)
        fund = choose(self.fund or STASH, purses.funds(play), "fund")
        forbid_in_fight(play, "Counting out money")
        taken = purses.transfer(play, fund, taker, _some(coins.read(self.money)))
        play.report(Collected(taker, coins.words(taken), fund), rule="stash")


class Stash(PlayCommand[Play]):
    """Put something that is carried in the party's stash."""

    positional = "who thing"
    who: Who
    thing: Name
    count: Quantity = 1

    def run(self, play: Play) -> None:
        creature = play.creature(self.who)
        forbid_in_fight(play, "The stash")
        things.stash(play, stack := things.remove(play, creature, self.thing, self.count))
        play.report(Stashed(creature, stack.name, stack.count), rule="stash")


class Unstash(PlayCommand[Play]):
    """Take something out of the party's stash."""

    positional = "who thing"
    phrase = "take {thing} from the stash"
    who: Who
    thing: Name
    count: Quantity = 1

    def run(self, play: Play) -> None:
        creature = play.creature(self.who)
        forbid_in_fight(play, "The stash")
        known = play.game.shown_content(play)
        stack = things.add(play, creature, things.unstash(play, self.thing, self.count), known)
        play.report(Stashed(creature, stack.name, stack.count, taken_out=True), rule="stash")


def _some(amount: int) -> int:
    if not amount:
        raise Malformed("Name a sum of more than nothing.")
    return amount


MONEY_VERBS: Rights = {
    **dict.fromkeys((Coins, Purse, OpenShop, CloseShop, Haggle), GM_ONLY),
    **dict.fromkeys((Spend, Collect, Stash, Unstash, Buy, Sell, Refund), HOLDER),
    StashLoot: GM_ONLY,
}
