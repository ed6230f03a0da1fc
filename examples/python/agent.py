"""A scripted agent for the customer example.

silo run --task TASK-001 --agent-cmd "python3 agent.py"
"""

import os
import re

from silo_mcp import Episode


def solve(task, episode):
    # A real agent would give episode.instructions and episode.tools() to a model here.
    customer_id = re.search(r"CUS-\d+", task).group()
    customer = episode.call("block_customer", customerId=customer_id, reason="Suspected fraud")
    return f"{customer['name']} is now {customer['status']}."


if __name__ == "__main__":
    print(solve(os.environ["SILO_TASK"], Episode(os.environ["SILO_MCP_URL"])))
