"""What every screen owes its users: it fits, fingers can hit it, and axe finds no fault."""

from axe_playwright_python.sync_playwright import Axe

LAYOUT_FAULTS = """() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const name = (element) => `${element.className} "${element.textContent.slice(0, 30)}"`;
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth) faults.push("The page scrolls sideways");
  if (document.body.matches(".room") && root.scrollHeight > innerHeight) faults.push("It scrolls");

  // A link in a sentence is as large as its words.
  for (const target of all("button, input, select, summary, a:not(.rules a)")) {
    const { width, height } = (target.closest("label") ?? target).getBoundingClientRect();
    if (width && Math.min(width, height) < 43.5) faults.push(`${name(target)} is too small`);
  }

  const parts = all(`.bar > .tool, .tools > *, .status > *, .strip, .side-body, .spare-pile, .loose,
    .slot.owed, .caption, .held, .cover, .hand-tools > *, .quiz, .tip`)
    .filter((part) => part.offsetWidth);
  const [felt, screen] = [".felt", "body"].map((s) => all(s)[0]?.getBoundingClientRect());
  for (const [index, part] of parts.entries()) {
    const a = part.getBoundingClientRect();
    const room = part.closest(".felt") ? felt : screen;
    if (a.left < room.left || a.top < room.top || a.right > room.right || a.bottom > room.bottom) {
      faults.push(`${name(part)} is cut off`);
    }
    for (const other of parts.slice(index + 1)) {
      // Cards lie on each other and on their slots, and a question covers the table.
      if ([part, other].every((each) => each.matches(".loose, .slot"))) continue;
      if ([part, other].some((each) => each.matches(".quiz"))) continue;
      const b = other.getBoundingClientRect();
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  }
  for (const box of all(".caption-box, .ending-head, .ending-actions, .highlights, .tip")) {
    const { top, bottom } = box.getBoundingClientRect();
    const room = box.closest(".ending")?.getBoundingClientRect() ?? screen;
    const spills = box.scrollWidth > box.clientWidth + 1 || top < room.top || bottom > room.bottom;
    if (spills) faults.push(`${name(box)} spills`);
  }
  return faults;
}"""

# Preloading copies style sheets inline, which the page's security policy forbids.
_AXE_OPTIONS = {"preload": False, "resultTypes": ["violations"]}
SIZES = ("phone", "tablet", "zoomed", "desktop")


def assert_fits(device):
    """At every size. The device is left as a desktop."""
    for size in SIZES:
        device.resize(size)
        assert device.page.evaluate(LAYOUT_FAULTS) == [], size


def assert_accessible(device):
    violations = Axe().run(device.page, options=_AXE_OPTIONS).response["violations"]
    found = [(each["id"], node["html"]) for each in violations for node in each["nodes"]]
    assert found == []


def assert_good_screen(device):
    assert_fits(device)
    assert_accessible(device)
