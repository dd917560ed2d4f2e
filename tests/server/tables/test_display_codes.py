import pytest

from tabard.refusal import Unknown
from tabard.server.tables.display_codes import DisplayCodes, DisplayKey

QUAY, CELLAR = DisplayKey("quay", "one"), DisplayKey("cellar", "two")


def is_refused(codes, typed, now=0):
    try:
        codes.redeem(typed, now)
    except Unknown:
        return True
    return False


def test_a_code_opens_its_own_table_once_however_it_is_spaced():
    codes = DisplayCodes()
    quay, cellar = codes.issue(QUAY, 0), codes.issue(CELLAR, 0)
    assert codes.redeem(f" {quay[:3]}-{quay[3:]} ", 0) == QUAY
    assert is_refused(codes, quay)
    assert codes.redeem(cellar, 0) == CELLAR


@pytest.mark.parametrize(("seconds", "lapsed"), [(599, False), (600, True)])
def test_a_code_lasts_ten_minutes(seconds, lapsed):
    codes = DisplayCodes()
    assert is_refused(codes, codes.issue(QUAY, 0), seconds) == lapsed


def test_a_new_code_ends_the_tables_last():
    codes = DisplayCodes()
    old, new = codes.issue(QUAY, 0), codes.issue(QUAY, 0)
    assert (is_refused(codes, old), is_refused(codes, new)) == (True, False)


@pytest.mark.parametrize(("wrong", "ended"), [(19, False), (20, True)])
def test_twenty_wrong_codes_end_it(wrong, ended):
    codes = DisplayCodes()
    code = codes.issue(QUAY, 0)
    assert all(is_refused(codes, "1") for _ in range(wrong))
    assert is_refused(codes, code) == ended
