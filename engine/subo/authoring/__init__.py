"""Help for people who write rules: checking them, finding why one fails, and drafting one."""

from subo.authoring.checking import Check, check
from subo.authoring.near_miss import Failure, NearMiss
from subo.authoring.suggesting import suggest
from subo.authoring.why_not import Diagnosis, why_not

__all__ = ["Check", "Diagnosis", "Failure", "NearMiss", "check", "suggest", "why_not"]
