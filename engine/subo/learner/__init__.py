"""Learns rules from known pairs by minimum description length."""
