"""Cluster API, v1beta1 and v1beta2."""

# Importing these registers their rules.
from function.kinds.cluster_api import cluster, machine, machine_groups

__all__ = ["cluster", "machine", "machine_groups"]
