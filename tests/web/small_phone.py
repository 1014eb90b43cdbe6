"""What each game must show at once on a small phone, in the web app and on a site."""

from playwright.sync_api import expect

SCREEN = {"width": 320, "height": 568}
PARTS = {
    "ladder": (".rungs", ".goal", ".keyboard"),
    "boggle": (".board", ".boggle-game form", ".boggle-game .message"),
    "builder": (".builder-player input", ".wheel", ".builder-player .controls"),
    "mini": (".squares", ".clue-bar"),
}


def fits(page, game):
    for part in PARTS[game]:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") <= SCREEN["width"]
