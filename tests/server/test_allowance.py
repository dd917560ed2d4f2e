import pytest

from tabard.refusal import OverLimit
from tabard.server.allowance import Allowance


def test_a_seat_may_send_a_hundred_commands_in_any_second():
    allowance = Allowance()
    for thousandths in range(100):
        allowance.spend(thousandths / 1000)
    with pytest.raises(OverLimit, match="100 commands a second"):
        allowance.spend(0.999)
    allowance.spend(1.0)
    with pytest.raises(OverLimit):
        allowance.spend(1.0)
