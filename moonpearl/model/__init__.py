"""What every layer shares: seeds, random streams, errors and each game's names."""
