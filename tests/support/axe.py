from axe_playwright_python.sync_playwright import Axe


def overflows(page):
    width = page.evaluate("document.documentElement.scrollWidth")
    return [(page.url, "scrolls sideways")] if width > page.viewport_size["width"] else []


def violations(page):
    """What axe-core finds in either theme, with WCAG 2.2's rules switched on."""
    found = overflows(page)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        options = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
        for violation in Axe().run(page, options=options).response["violations"]:
            where = [node["html"][:150] for node in violation["nodes"][:3]]
            found.append((page.url, scheme, violation["id"], where))
    return found
