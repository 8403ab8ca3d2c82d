"""A fictional refund, from an agent's proposal through a supervisor's decision to its readback."""

import subprocess
import sys
import uuid
from decimal import Decimal
from pathlib import Path

from holdpoint import Blocked, DeskError, Holdpoint, Json

ACTION = "example-refund"
CLI = Path(__file__).resolve().parents[2] / "dist" / "cli" / "main.js"


def connect(role: str, *scopes: str) -> Holdpoint:
    """Makes a key with one role. A real agent is given its key, and never an executor's."""
    command = ["node", str(CLI), "key", "add", f"Python example {role}", "--role", role, *scopes]
    return Holdpoint(key=subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout)


def main() -> None:
    connect("admin").request("PUT", f"/actions/{ACTION}", {"approval": "always"})
    agent = connect("agent")
    executor = connect("executor", "--action", ACTION)
    ledger: dict[str, Json] = {}

    def inspect(params: Json, operation_id: str) -> Json:
        entry = ledger.get(operation_id)
        outcome = "no_effect" if entry is None else "confirmed" if entry == params else "mismatch"
        return {"outcome": outcome, "evidence": entry or {}}

    @executor.guard(ACTION, case_of=lambda params: f"example-order-{params['orderId']}", inspect=inspect)
    def refund(params: Json, operation_id: str) -> None:
        ledger[operation_id] = params

    order = uuid.uuid4().hex[:8]
    operation_id = f"refund-{order}"
    print(f"Approve, edit or reject a fictional refund, as a supervisor: {agent.url}/escalations", flush=True)
    decision = agent.request_approval(
        f"example-order-{order}",
        ACTION,
        operation_id,
        {"orderId": order, "amount": Decimal("740.00"), "currency": "USD"},
        summary="The order arrived broken, and the refund is over my limit. This is fictional.",
        facts=[{"name": "Charged", "value": "740.00", "currency": "USD", "source": "billing"}],
    )
    print(f"The proposal is {decision['status']}.")

    # It tries whatever the decision was, and twice, to show what the gate lets through.
    for _ in range(2):
        try:
            refund(decision["params"], operation_id)
            print(f"Refunded {ledger[operation_id]['amount']} USD, and read it back.")
        except Blocked as blocked:
            print(blocked)
    print(f"Refunds in the ledger: {len(ledger)}.")


if __name__ == "__main__":
    try:
        main()
    except (DeskError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
