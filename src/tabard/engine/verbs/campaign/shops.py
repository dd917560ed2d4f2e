"""The verbs of shops."""

from tabard.engine.commands.command import PlayCommand, Result
from tabard.engine.game.protocol import Play
from tabard.engine.rules.money import purses, shops
from tabard.reading.fields import Money, MoneyText, Name, Positive, Quantity, Text, Who


class OpenShop(PlayCommand[Play]):
    """Open a shop of the library to the players. `restock` fills its shelves again."""

    positional = "name"
    name: Text
    restock: bool = False

    def run(self, play: Play) -> None:
        shops.open_shop(play, self.name, restock=self.restock)


class CloseShop(PlayCommand[Play]):
    """Close the shop. Its stock stays as it is, and haggled prices lapse."""

    def run(self, play: Play) -> None:
        shops.close_shop(play)


class Haggle(PlayCommand[Play]):
    """Change what the open shop asks for a thing or, with `selling`, what it pays for one."""

    positional = "thing price"
    thing: Name
    price: MoneyText
    selling: bool = False

    def run(self, play: Play) -> None:
        price = purses.coinage(play).read(self.price)
        shops.haggle(play, self.thing, price, selling=self.selling)


class _Trade(PlayCommand[Play]):
    positional = "who thing"
    who: Who
    thing: Name
    count: Quantity = 1
    quoted: Money | None = None


class Buy(_Trade):
    """Buy from the open shop. With `quoted`, only if that is still the price of one."""

    def run(self, play: Play) -> Result:
        receipt = shops.buy(play, play.creature(self.who), self.thing, self.count, self.quoted)
        return {"receipt": receipt.number}


class Sell(_Trade):
    """Sell to the open shop. With `quoted`, only if that is still its offer for one."""

    def run(self, play: Play) -> Result:
        receipt = shops.sell(play, play.creature(self.who), self.thing, self.count, self.quoted)
        return {"receipt": receipt.number}


class Refund(PlayCommand[Play]):
    """Take back a purchase or a sale while the shop is open: the last, unless one is named."""

    positional = "who receipt"
    phrase = "take a trade back"
    who: Who
    receipt: Positive | None = None

    def run(self, play: Play) -> None:
        shops.refund(play, play.creature(self.who), self.receipt)
