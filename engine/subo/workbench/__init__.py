"""The rule writer's tools."""
