from dataclasses import dataclass


@dataclass
class Figure:
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None

    @property
    def is_met(self):
        return self.at_most is None or self.value <= self.at_most

    def __str__(self):
        value = f"{self.value:,}" if isinstance(self.value, int) else f"{self.value:,.2f}"
        verdict = "met" if self.is_met else "MISSED"
        target = "" if self.at_most is None else f"at most {self.at_most:,}: {verdict}"
        return f"  {self.name:<62}{value:>10} {self.unit:<6}{target}".rstrip()
