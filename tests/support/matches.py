"""Making and joining matches through their pages."""


def make_match(visitor, **choices):
    """Its address."""
    fields = visitor.get("/matches/").fields("#start")
    return visitor.request("post", "/matches/", fields | choices, follow=False).headers["Location"]


def join(visitor, address):
    visitor.get(address)
    return visitor.submit(address)


def standings(visitor, address):
    rows = visitor.get(f"{address}?results").all("[data-player]")
    return [(row[0].text or "", row.get("data-player")) for row in rows]


def ask_for_a_rematch(visitor, address):
    return visitor.request("post", f"{address}rematch/", follow=False).headers["Location"]
