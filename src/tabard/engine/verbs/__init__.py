"""The verbs that every game has, and who may use them."""

from tabard.engine.rights import ANYONE, GM_ONLY, Rights
from tabard.engine.verbs import (
    answers,
    arrivals,
    edits,
    free_dice,
    harm,
    library,
    scenes,
    seating,
    undo,
    waiting,
)

COMMON_VERBS: Rights = {
    free_dice.Roll: ANYONE,
    seating.Say: ANYONE,
    seating.Claim: ANYONE,
    answers.Answer: ANYONE,
    answers.Cancel: ANYONE,
    undo.Undo: ANYONE.but_not("to"),
    undo.Redo: ANYONE,
    seating.HandOver: GM_ONLY,
    seating.RealDice: GM_ONLY,
    harm.Damage: GM_ONLY,
    harm.Heal: GM_ONLY,
    edits.Set: GM_ONLY,
    edits.Adjust: GM_ONLY,
    edits.Ruling: GM_ONLY,
    arrivals.Add: GM_ONLY,
    arrivals.Remove: GM_ONLY,
    arrivals.Hide: GM_ONLY,
    arrivals.Reveal: GM_ONLY,
    waiting.Wait: GM_ONLY,
    scenes.Scene: GM_ONLY,
    scenes.PrepareScene: GM_ONLY,
    scenes.DiscardScene: GM_ONLY,
    scenes.SceneNotes: GM_ONLY,
    library.Define: GM_ONLY,
    library.ForgetEntry: GM_ONLY,
    library.Import: GM_ONLY,
}
