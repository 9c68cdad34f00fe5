"""Tune a game's weights, and store them if they beat its present ones on other deals."""

import json
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, ArgumentTypeError

from game.engine.games import GAMES
from game.solver.weights import TUNED, fast_for
from tests.tuning.tuner import TRIAL_DEALS, Judge, tune


def count(text):
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} isn't a whole number from 1 up")
    return int(text)


def read_options(arguments):
    parser = ArgumentParser(
        "python -m tests.tuning", description=__doc__, formatter_class=ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("game", choices=GAMES, metavar="KEY", help="as for `solve --rules`")
    parser.add_argument("--like", choices=GAMES, metavar="KEY", help="start from this game's")
    parser.add_argument("--generations", type=count, default=60, help="how many to breed")
    parser.add_argument("--deals", type=count, default=100, help="for each generation")
    parser.add_argument("--cap", type=count, default=20_000, help="positions for each search")
    parser.add_argument("--seed", type=count, default=1, help="for the deals and the breeding")
    return parser.parse_args(arguments)


def store(key, weights):
    tuned = json.loads(TUNED.read_text()) | {key: weights._asdict()}
    lines = [f" {json.dumps(key)}: {json.dumps(tuned[key])}" for key in GAMES if key in tuned]
    TUNED.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main(arguments=None):
    options = vars(read_options(arguments))
    rules = GAMES[options.pop("game")]
    present = fast_for(rules)
    found = tune(rules, fast_for(GAMES.get(options.pop("like"), rules)), **options)

    judge = Judge(10 * options["cap"])
    trial = judge.not_lost(present, rules, TRIAL_DEALS[: 20 * options["deals"]])
    if not trial:
        print(f"{rules.name}: every trial deal is lost, so there is nothing to tune.")
        return
    before, after = judge.cost(present, trial), judge.cost(found, trial)
    if after < before:
        store(rules.key, found)
    outcome = "stored" if after < before else "not stored"
    print(f"{rules.name}: a deal cost {before:,.0f}, and now {after:,.0f}; {outcome}.\n{found}")


if __name__ == "__main__":
    main()
