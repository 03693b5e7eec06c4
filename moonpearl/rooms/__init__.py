"""Workflows that host a seed's room."""
