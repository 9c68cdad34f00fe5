"""Background work, which `threecell work` runs.

A task may be cut short and run again, so each is safe to repeat. Its arguments are stored, and
staff can read them, so they hold no address and no secret.
"""

from django_tasks import TaskContext, task

from game.services import reset_links
from game.services.mode import registry
from game.services.rankings import champions
from game.services.study import detours, proofs
from game.services.upkeep import activity, grading, nightly, pruning

# Each runs in a process of its own, which lasts only while the queue has work.
HEAVY_QUEUES = {"backups", "dealing", "proofs"}


@task(queue_name="mail")
def mail_reset_links(accounts: reset_links.Accounts, language: str = "") -> None:
    reset_links.send(accounts, language)


@task(queue_name="upkeep")
def sweep() -> None:
    activity.store_past_days()
    champions.crown_all()
    pruning.sweep()


@task(queue_name="dealing")
def deal_ahead() -> None:
    for mode in registry().values():
        while mode.storage.lacks_deals():
            mode.storage.deal_one_ahead()


@task(queue_name="dealing")
def grade_stored_deals() -> None:
    grading.grade_stored_deals()


# A worker that stops gives its task back, uncounted. A second attempt follows only a fault.
@task(queue_name="proofs", takes_context=True)
def prove_deal(context: TaskContext, deal_id: int) -> None:
    proofs.prove(deal_id, may_resume=context.attempt == 1)


@task(queue_name="proofs", takes_context=True)
def find_detour(context: TaskContext, game_id: int) -> None:
    detours.find(game_id, may_resume=context.attempt == 1)


@task(queue_name="backups")
def back_up() -> None:
    nightly.back_up()
