import pytest

from tabard.markdown import front_matter, links
from tabard.markdown.merging import merged
from tabard.markdown.nodes import TextNode, section
from tabard.markdown.rendering import rendered


def nodes(text):
    return rendered(text, lambda link: TextNode("link", f"{link.name}#{link.part}|{link.words}"))


def brief(each):
    if each.tag == "text":
        return each.text
    return (
        f"{each.tag}({each.text}{':' * bool(each.text and each.children)}{outline(each.children)})"
    )


def outline(some):
    return "".join(map(brief, some))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("A ==**big** one== ~~x~~", "p(A mark(strong(big) one) s(x))"),
        ("[[A/B#C|d]] [e](F%20G.md#H)", "p(link(A/B#C|d) link(F G.md#H|e))"),
        ("![[map.png|300x200]]", "p(link(map.png#|map.png))"),
        ("| a |\n|---|\n| [[B\\|c]] |", "table(thead(tr(th(a)))tbody(tr(td(link(B#|c)))))"),
        ("> [!tip]- Title\n> Body", "callout(tip:p(Title)p(Body))"),
        ("> [!secret]\n> Body", "callout(secret:p(Secret)p(Body))"),
        ("a %%b\n\nc%% d", "p(a comment(p(b)p(c)) d)"),
        ("- [x] Done", "ul(li(p(task()Done)))"),
        (
            "Takes 2d6 + 3 or d20, not 3d0 or R2d2.",
            "p(Takes dice(2d6 + 3) or dice(d20), not 3d0 or R2d2.)",
        ),
        ("`dice: 1d4` `2d6`", "p(dice(1d4) code(2d6))"),
        ("#npc/élan #12 a#b", "p(tag(npc/élan) #12 a#b)"),
        ("See https://example.org/a.", "p(See web(https://example.org/a:https://example.org/a).)"),
        ("![x](https://example.org/x.png)", "p(web(https://example.org/x.png:x))"),
        ("[x](data:image/png;base64,AA) [y](file:///z)", "p(x [y](file:///z))"),
        ("[x](javascript:alert(1))", "p([x](javascript:alert(1)))"),
        ("<script>a()</script><img src=x>", "p(<script>a()</script><img src=x>)"),
        ('<kbd>K</kbd><br><span onclick="a()">b</span>', "p(kbd(K)br()b)"),
        ("a[^1]\n\n[^1]: b", "p(asup(1))ol(li(p(b)))"),
    ],
)
def test_how_it_is_shown(text, shown):
    assert outline(nodes(text)) == shown


def test_a_section_runs_to_the_next_heading_of_its_rank():
    page = nodes("# A\n## B, or not\nb ^one\n### C\n- c\n\n^two\n## D")
    assert outline(section(page, "b-or-not")) == "h2(B, or not)p(b)h3(C)ul(li(p(c)))"
    assert [outline(section(page, each)) for each in ("^one", "^two", "e")] == [
        "p(b)",
        "ul(li(p(c)))",
        "",
    ]


def test_links_and_tags_in_code_are_neither():
    text = "[[A]] `[[B]]` \\[[C]] [d](https://example.org) #e `#f`\n```\n[[G]] #h\n```"
    assert ([each.name for each in links.links(text)], links.tags(text)) == (["A"], ["e"])


def test_front_matter_is_read_as_words():
    text = "---\naliases: no, 010\nTags:\n  - a, b\n  - c\n---\nBody"
    found = front_matter.properties(text)
    assert front_matter.listed_under(found, "aliases") == ["no", "010"]
    assert (front_matter.listed_under(found, "tags"), front_matter.body(text)) == (
        ["a, b", "c"],
        "Body",
    )


def test_half_typed_front_matter_is_still_front_matter_and_two_rules_are_not():
    assert (front_matter.properties(half := "---\na: [\n---\nBody"), front_matter.body(half)) == (
        {},
        "Body",
    )
    assert front_matter.body(rules := "---\nA verse\n---\nBody") == rules


@pytest.mark.parametrize(
    ("theirs", "mine", "both"),
    [
        ("A b c", "a b C", "A b C"),
        ("a b c d", "a b c e", "a b c d e"),
        ("a B c", "a X c", "a B X c"),
        ("a c", "a B c", "a B c"),
        ("a B c d", "a B c", "a B c d"),
        ("a b c --- d", "a b c --- e", "a b c --- d --- e"),
        ("a b c --- d --- e", "a b c --- e", "a b c --- d --- e"),
    ],
)
def test_two_edits_merge_and_lose_no_line(theirs, mine, both):
    texts = (each.replace(" ", "\n") for each in ("a b c", theirs, mine))
    assert merged(*texts).split("\n") == both.split()


def task_lines(some):
    return [n for e in some for n in ([e.number] if e.tag == "task" else task_lines(e.children))]


def test_a_task_knows_its_line_past_code_and_comments():
    text = "```\n- [ ] no\n```\n%%\n\n- [ ] a\n%% and %%b\n%%\n\n> - [x] c\n>   1. [ ] d"
    assert task_lines(rendered(text, lambda link: TextNode("link"), 1)) == [6, 10, 11]
    assert task_lines(nodes(text)) == [0, 0, 0]
