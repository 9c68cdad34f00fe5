"""For a script whose sentences name cards and piles."""

from game.engine import sentences


def words() -> dict[str, object]:
    amounts = {f"amount_of_{name}": amount for name, amount in sentences.amounts().items()}
    return {"names": sentences.names(), "alike": sentences.ALIKE, **amounts}
