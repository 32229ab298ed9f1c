"""At each size, every control is on the screen, whole, and under nothing else."""

SIZES = [(320, 568), (360, 640), (568, 270), (667, 320), (667, 375), (720, 340), (1000, 600)]

# Dialogs, key moments and what is beside the board may scroll: only their width is checked.
FAULTS = """() => {
    const faults = [];
    const root = document.documentElement;
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("scrolls");
    const top = document.querySelector("dialog[open]") ?? document.body;
    for (const part of [top, ...top.querySelectorAll("button, select, dd")]) {
        if (!part.checkVisibility({visibilityProperty: true})) continue;
        const name = part.id || part.textContent;
        if (part.scrollWidth > part.clientWidth && !part.matches("select"))
            faults.push(`${name} is cut`);
        const scrolls = part.closest("dialog, #editor-tools, #review-moments");
        if (part.matches("body, dd") || scrolls) continue;
        const {left, right, top, bottom} = part.getBoundingClientRect();
        const middle = (left + right) / 2;
        if (![top + 2, bottom - 2].every(y => part.contains(document.elementFromPoint(middle, y))))
            faults.push(`${name} is covered`);
    }
    return faults;
}"""


def test_no_control_is_covered_or_cut(visit, served):
    player, found = visit(address=served), {}
    for screen in player.screens():
        player.skip_guard()
        for width, height in SIZES:
            player.page.set_viewport_size({"width": width, "height": height})
            found[screen, width, height] = player.page.evaluate(FAULTS)
    assert len(found) >= 19 * len(SIZES)
    assert {place: faults for place, faults in found.items() if faults} == {}
