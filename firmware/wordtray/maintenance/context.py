"""The former name of `maintenance_context`."""

from wordtray.maintenance.maintenance_context import MaintenanceContext

__all__ = ["MaintenanceContext"]
