import pytest

from tests.builders import conditions, judge, manifest, merged

API = "promoter.argoproj.io/v1alpha1"


def branches(active, proposed):
    return {"branch": "prod", "active": {"dry": {"sha": active}}, "proposed": {"dry": {"sha": proposed}}}


def strategy(*environments, ready=True):
    status = {"environments": list(environments), "conditions": conditions(Ready=ready)}
    return manifest(API, "PromotionStrategy", status=status)


def policy(active, proposed):
    status = {**branches(active, proposed), "conditions": conditions(Ready=True)}
    return manifest(API, "ChangeTransferPolicy", status=status)


UNCHANGED_BY_B = merged(branches("a", "a"), {"proposed": {"note": {"drySha": "b"}}})


@pytest.mark.parametrize(
    ("why", "observed", "want"),
    [
        ("every environment has the commit", strategy(branches("b", "b"), branches("b", "b")), "Ready"),
        ("the last one waits", strategy(branches("b", "b"), branches("a", "b")), "Progressing"),
        ("the last one is not hydrated yet", strategy(branches("b", "b"), branches("a", "a")), "Progressing"),
        ("the commit changes nothing in it", strategy(branches("b", "b"), UNCHANGED_BY_B), "Ready"),
        ("no environment is reported", strategy(), "Progressing"),
        ("the reconcile failed", strategy(branches("b", "b"), ready=False), "Progressing"),
        ("the commit is active", policy("b", "b"), "Ready"),
        ("nothing is hydrated yet", policy("", ""), "Progressing"),
    ],
)
def test_the_proposed_commit_must_be_active(why, observed, want):
    verdict = judge(observed)
    assert verdict.state == want, f"{why}: {verdict}"


def test_any_active_commit_is_enough_for_available():
    assert judge(policy("a", "b"), readyWhen="Available").ready
    assert not judge(policy("", "b"), readyWhen="Available").ready
