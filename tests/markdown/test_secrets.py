import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabard.markdown.nodes import TextNode
from tabard.markdown.rendering import rendered
from tabard.markdown.secrets import without_secrets


@pytest.mark.parametrize(
    "secret",
    [
        "%%poison%%",
        "a %%poison%% b %%poison%% c",
        "%%\npoison\n\n# poison\n%%",
        "<!-- poison -->",
        "> [!secret]\n> poison",
        ">[!SECRET]- poison\n>\n> poison",
        "> [!secret|wide] poison\npoison, lazily",
        "> [!note]\n> > [!secret]\n> > poison",
        "> [!note] Open\n> [!secret]\n> poison",
        "- A list\n  > [!secret]\n  > poison",
        "1. > [!secret] poison\n   > poison",
        "> [!secret]\n> ```\n> poison\n> ```\n> > [!note]\n> > poison",
        "> [!secret]\n> %% poison\n\npoison %%",
        "%% it`s %% and %%poison%% `",
        "%%\n```\n%%\n\n```\ncode\n```\n\n%%poison%%\n\n```\ncode\n```",
        "[[Page|a %%poison%%]]",
        "| a |\n|---|\n| %%poison%% |",
        "    %%poison%%",
        "        > [!secret] poison\n        > poison",
    ],
)
def test_a_secret_goes_and_the_rest_stays(secret):
    left = without_secrets(f"Before\n\n{secret}\n\nAfter")
    assert "poison" not in left
    assert (left[:6], left[-5:]) == ("Before", "After")


@pytest.mark.parametrize(
    "slip", ["%% poison\n\npoison", "```\n%%poison%%", "```\n> [!secret] poison"]
)
def test_what_is_left_open_errs_towards_secrecy(slip):
    assert "poison" not in without_secrets(slip)


@pytest.mark.parametrize(
    "text",
    ["`%%` and `%%`", "```\n%% shown\n> [!secret]\n```\nAfter", "> [!note]\n> 50% of [!secret]"],
)
def test_code_and_other_callouts_hold_no_secret(text):
    assert without_secrets(text) == text


def test_the_rest_of_an_outer_quotation_stays():
    text = "> [!note]\n> > [!secret]\n> > poison\n>\n> Open\n# Heading"
    assert without_secrets(text) == "> [!note]\n>\n> Open\n# Heading"


PIECES = [
    "\n",
    "\n",
    "\n\n",
    "> ",
    "- ",
    "  ",
    "`",
    "```",
    "%%",
    "> [!secret]",
    "# ",
    "\\",
    "W",
    "W",
]


def marked_secret(nodes, *, inside=False):
    for node in nodes:
        secret = inside or node.tag == "comment" or (node.tag, node.text) == ("callout", "secret")
        yield from node.text.split() if secret else ()
        yield from marked_secret(node.children, inside=secret)


@settings(max_examples=600, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=20))
def test_whatever_the_gm_is_shown_as_secret_is_not_sent(pieces):
    text = "".join(f"w{n}w " if each == "W" else each for n, each in enumerate(pieces))
    shown = marked_secret(rendered(text, lambda link: TextNode("text", link.words)))
    left = without_secrets(text)
    assert [word for word in shown if word.startswith("w") and word in left] == []


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("before", ["One", "One `", "a\rb\rc\n"])
def test_a_secret_is_found_whatever_ends_its_lines(before, end):
    text = end.join([before, "", "> [!secret]", "> Zqx `", "", "Two"])
    assert "Zqx" not in without_secrets(text)
    assert without_secrets(text).endswith("Two")
