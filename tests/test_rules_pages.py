from scripts import rules_pages


def test_each_games_page_of_rules_is_current():
    for path, page in rules_pages.pages().items():
        assert path.read_text("utf-8") == page, "Run: python scripts/rules_pages.py"
