"""Workflows that make, store, prove and describe seeds."""
