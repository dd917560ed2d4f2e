"""Coins, purses, stacks, the stash and shops, in both games."""

import pytest

from tabard.engine.model.coinage import Coinage, read_coins
from tabard.engine.scenes.writing import heroes_file
from tabard.refusal import Refusal
from tests.tables import plain, sit

MARKET = """
creatures = [{ name = "Ada", side = "party" }, { name = "Bo", side = "party" }, { name = "Rat" }]
[[shops]]
name = "Stall"
wares = [
  { name = "Rope", price = 4 },
  { name = "Lamp", price = 6.0, stock = 1 },
  { name = "Dagger", price = "10" },
  { name = "Map" },
]
"""
COINS = Coinage(read_coins("gold=100, silver=10, copper"))


@pytest.fixture(params=["engarde", "fantasy-os"])
def gm(request):
    return sit(f'game = "{request.param}"{MARKET}', live=True)


@pytest.fixture
def market(gm):
    gm.do("coins silver", "purse ada 20", "purse bo 20", "open-shop Stall")
    return gm, gm.player("Ann", "ada"), gm.player("Ben", "bo")


def purse(seat, who):
    return seat.view["money"]["purses"][who]


def carried(seat, who):
    return {each["name"].lower(): each["count"] for each in seat[who]["stacks"]}


def ware(seat, name):
    return next(each for each in seat.view["money"]["shop"]["wares"] if each["name"] == name)


def content(seat):
    return str(plain(seat.table.content(seat.seat)))


@pytest.mark.parametrize(
    ("written", "copper"),
    [
        *(("2", 200), ("2.5 gp", 250), ("2,5 Gold", 250), ("1,200 copper pieces", 1200)),
        *(("1 gold and 5 silver", 150), ("1gp, 2sp, 3cp", 123), ("6 pieces of silver", 60)),
        *(("3 silvers", 30), ("4 coins", 400), ("4 gold coins", 400), ("0", 0)),
    ],
)
def test_a_sum_is_read_however_it_is_written(written, copper):
    assert COINS.read(written) == copper
    assert COINS.read(COINS.words(copper)) == copper


@pytest.mark.parametrize(
    ("written", "why"),
    [("cheap", "no sum"), ("-1", "no sum"), ("0.5 copper", "small enough"), ("3 yen", "no coin")],
)
def test_a_bad_sum_is_refused_with_its_cause(written, why):
    with pytest.raises(Refusal, match=why):
        COINS.read(written)


@pytest.mark.parametrize("written", ["gold, silver", "gold=10", "gold=2, Golds", "5", "a=0, b"])
def test_coins_that_cannot_make_change_are_refused(gm, written):
    gm.refused(f"coins {written}", "malformed")


def test_a_campaign_without_money_is_sent_none(gm):
    assert gm.view["money"] is None


def test_purses_keep_their_value_when_smaller_coins_come():
    gm = sit(f'game = "fantasy-os"{MARKET}')
    gm.do("purse ada 5", "purse guild 2", 'pack ada "15 silver"')
    gm.do("coins platinum=100 gold=10 silver")
    assert (purse(gm, "ada"), carried(gm, "ada")) == ("6 gold 5 silver", {})
    assert gm.view["money"]["funds"] == {"stash": "0 gold", "guild": "2 gold"}
    assert "6 gold 5 silver that Ada has" in gm.refused("coins gold")


def test_engarde_keeps_counting_in_silver():
    gm = sit(f'game = "engarde"{MARKET}')
    assert "must stay the smallest" in gm.refused("coins silver=10, pennies")
    gm.do("coins crowns=20, silver", "purse ada 2 crowns", "pay ada 5")
    assert (gm["ada"]["silver"], purse(gm, "ada")) == (35, "1 crown 15 silver")


def test_loot_that_is_money_goes_to_purses_and_makes_change(gm):
    gm.do("coins crowns=10, silver", "purse rat 3 crowns", "damage rat 99", "loot")
    gm.do('share "3 crowns"', 'loot "2 crown jewels"', 'take bo "2 crown jewels"')
    assert purse(gm, "ada") == purse(gm, "bo") == "1 crown 5 silver"
    assert carried(gm, "bo") == {"crown jewel": 2}


def test_some_of_a_stack_can_be_given_stashed_and_dropped(gm):
    gm.do('pack ada "3 torches"', "pack ada Torch count=4", 'pack ada "10 foot pole"')
    assert carried(gm, "ada") == {"torch": 7, "10 foot pole": 1}
    gm.do("give ada bo torches count=2", "stash ada torch count=2", 'unpack ada "2 torches"')
    assert (carried(gm, "ada")["torch"], carried(gm, "bo")) == (1, {"torch": 2})
    assert "only 1" in gm.refused("give ada bo torch count=2")


def test_counted_items_can_be_used_one_by_one_however_they_came():
    gm = sit(f'game = "fantasy-os"{MARKET}')
    gm.do('pack ada "3 healing draughts"', 'loot "2 eyebright drops"', "stash-loot")
    gm.do('unstash ada "eyebright drops" count=2', 'use ada "healing draught"')
    assert gm["ada"]["items"] == ["Healing draught"] * 2 + ["Eyebright drops"] * 2


def test_the_stash_goes_with_the_party(gm):
    ann = gm.player("Ann", "ada")
    gm.do("coins silver", 'loot "9 silver"', 'loot "3 torches"', "stash-loot", "open-shop Stall")
    gm.do("new-scene Road", "scene Road")
    ann.do("collect ada 4", "unstash ada torch", "spend ada 1 to=stash", "spend ada 1 to=bo")
    money = ann.view["money"]
    assert (money["funds"]["stash"], money["shop"]) == ("6 silver", None)
    assert money["stash"] == [{"name": "torch", "count": 2}]
    assert money["purses"] == {"ada": "2 silver", "bo": "1 silver"}
    ann.refused("collect bo 1", "forbidden")
    assert "the stash has 6 silver" in ann.refused("collect ada 7")


def test_each_shopper_takes_back_a_trade_whatever_the_other_has_done(market):
    gm, ann, ben = market
    receipt = ann.do("buy ada rope count=2")["receipt"]
    ben.do("buy bo rope", "sell bo rope")
    gm.do("haggle rope 1")
    ben.refused(f"refund bo {receipt}")
    ann.do(f"refund ada {receipt}")
    ben.do("refund bo")
    assert (purse(gm, "ada"), carried(gm, "ada")) == ("20 silver", {})
    assert (purse(gm, "bo"), carried(gm, "bo")) == ("16 silver", {"rope": 1})
    ann.refused(f"refund ada {receipt}")
    ben.do("undo")
    assert purse(gm, "bo") == "18 silver"


def test_the_last_one_goes_to_one_buyer_and_stays_gone_until_a_restock(market):
    gm, ann, ben = market
    ann.do("buy ada lamp")
    assert ben.refused("buy bo lamp") == "Stall has no Lamp left."
    ann.do("sell ada lamp")
    ben.do("buy bo lamp")
    assert "no Lamp left" in ann.refused("refund ada")
    gm.do("close-shop", "open-shop Stall")
    assert ware(ann, "Lamp")["left"] == 0
    gm.do("open-shop Stall restock")
    assert ware(ann, "Lamp")["left"] == 1


def test_haggling_names_a_price_and_surprises_no_buyer(market):
    gm, ann, _ = market
    assert "no price" in ann.refused("buy ada map")
    gm.do("haggle map 3", "haggle rope 9", "haggle dagger 2")
    assert "changed to 9 silver" in ann.refused("buy ada rope quoted=4")
    ann.do("buy ada map", "buy ada dagger", "sell ada dagger")
    gm.do("haggle map 7 selling")
    ann.do("sell ada map")
    assert purse(gm, "ada") == "23 silver"


def test_a_player_gets_nothing_for_nothing(market):
    gm, ann, _ = market
    assert "takes 30 silver" in ann.refused("buy ada dagger count=3")
    assert "Buy it there" in ann.refused("pack ada dagger")
    gm.do("buy ada dagger force", "refund ada")
    ann.do("buy ada rope", "give ada bo rope")
    ann.refused("refund ada", "unknown")
    assert purse(gm, "ada") == "16 silver"
    gm.do("fight")
    assert "until the fight is over" in ann.refused("buy ada rope")


def test_a_ware_follows_its_entry_and_is_secret_until_the_shop_opens(gm):
    ann = gm.player("Ann", "ada")
    dice = "damage" if gm.view["game"] == "engarde" else "dice"
    gm.do(f'define weapon {{name = "Zq", {dice} = "1d6", price = 7}}', "coins silver")
    gm.do('define shop {name = "Fence", wares = [{name = "Zq", stock = 2}]}', "purse ada 7")
    assert not any(secret in content(ann) + str(ann.view) for secret in ("Zq", "Fence"))
    gm.do("open-shop Fence")
    assert "Zq" in content(ann)
    ann.do("buy ada zq")
    gm.do(f'define weapon {{name = "Moonblade", {dice} = "1d6", price = 7}} was=Zq')
    assert (ware(ann, "Moonblade")["price"], ware(ann, "Moonblade")["left"]) == ("7 silver", 1)
    gm.do("forget-entry shop Fence")
    assert ann.view["money"]["shop"] is None


def test_a_price_in_unknown_coins_is_named_when_the_shop_opens(gm):
    gm.do('define shop {name = "Port", wares = [{name = "Tea", price = "3 yen"}]}')
    assert 'Tea: There is no coin "yen"' in gm.refused("open-shop Port", "unknown")


def test_the_sample_shop_has_a_price_for_everything(gm):
    (sample,) = (each for each in plain(gm.table.content("gm"))["shops"] if each["sample"])
    gm.do(f"open-shop {sample['name']}")
    assert all(each["price"] for each in gm.view["money"]["shop"]["wares"])


def test_a_hero_takes_a_purse_to_a_table_with_other_coins():
    old = sit(f'game = "fantasy-os"{MARKET}')
    old.do("coins gold=10, silver", "purse ada 2.5", "pack ada dagger count=2")
    play, new = old.table.look(), sit('game = "fantasy-os"')
    new.do({"verb": "import-heroes", "toml": heroes_file(play, [play.creature("ada")])})
    assert carried(new, "ada") == {"dagger": 2, "2 gold 5 silver": 1}
    new.do("coins gold=20, silver")
    assert (purse(new, "ada"), carried(new, "ada")) == ("2 gold 5 silver", {"dagger": 2})


def test_foes_who_yield_give_up_their_purses(gm):
    gm.do("coins silver", "purse rat 7", "rout yield")
    assert "7 silver" in gm.view["loot"]
    gm.do("unbench rat", "damage rat 999")
    gm.reply("loot")
    assert gm.view["loot"].count("7 silver") == 1
