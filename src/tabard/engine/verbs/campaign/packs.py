"""Adding a pack. It is too large for a command to carry, so its route calls this."""

from tabard.engine.content.merging import Resolution
from tabard.engine.log.facts import Fact
from tabard.engine.packs.adding import AddedPack, add_pack
from tabard.engine.packs.party import for_own_party
from tabard.engine.packs.reading import Pack
from tabard.engine.table.transaction import Transaction
from tabard.engine.verbs.library import import_as_step
from tabard.reading.words import counted, listed

_OUTSIDE_UNDO = ("scene", "page", "file")


class PackAdded(Fact):
    kind = "preparation"
    name: str

    def sentence(self) -> str:
        return f"Pack added: {self.name}"


def bring_in_pack(
    pack: Pack, resolution: Resolution, transaction: Transaction, *, with_heroes: bool
) -> AddedPack:
    """As with a scene file, undo takes back only what it does to the library, and says so."""
    play = transaction.look()
    pack = pack if with_heroes else for_own_party(pack, play)
    added, library = add_pack(pack, play, transaction.journal, resolution)
    import_as_step(transaction, play, library, {"verb": "import", "toml": ""}, _caveat(added))
    if added.counts:
        transaction.report(PackAdded(added.name), audience=[])
    return added


def _caveat(added: AddedPack) -> str:
    staying = [counted(n, word) for word in _OUTSIDE_UNDO if (n := added.counts.get(word))]
    if not staying:
        return ""
    return (
        f"Only the library is as it was. You still have {listed(staying)} from {added.name}: "
        "discard any that you do not want, or go back in its history."
    )
