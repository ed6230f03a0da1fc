"""Collects a group of rewards from `silo serve`, as a trainer would.

SILO_SERVE_TOKEN=... python3 trainer.py http://127.0.0.1:8000
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

from agent import solve
from silo_mcp import Episode, post

SERVER = sys.argv[1]
TOKEN = {"Authorization": f"Bearer {os.environ['SILO_SERVE_TOKEN']}"}


def rollout(trial):
    opened = post(f"{SERVER}/episodes", {"taskId": "TASK-001", "trial": trial}, TOKEN)
    # The agent gets the episode's URL, and never the token.
    answer = solve(opened["task"], Episode(opened["mcpUrl"]))
    return post(f"{SERVER}/episodes/{opened['episodeId']}/finish", {"answer": answer}, TOKEN)["reward"]


with ThreadPoolExecutor() as pool:
    print(list(pool.map(rollout, range(4))))
