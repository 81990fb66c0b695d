"""One small class per screen: what its keys do, and how it looks."""
